"""The anywidget classes. Nothing else in the package needs the widget libraries."""
