/** Follows the host's light or dark theme. The system's own setting only counts where no host says. */

function isDark({ jpThemeLight, theme, vscodeThemeKind }: DOMStringMap, system: MediaQueryList): boolean {
  if (jpThemeLight) return jpThemeLight === "false";
  const named = theme ?? vscodeThemeKind ?? document.documentElement.getAttribute("theme");
  return named ? /dark|high-contrast$/.test(named) : system.matches;
}

export function followTheme(root: HTMLElement, signal: AbortSignal): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let host = document.body.dataset;
  const apply = () => root.classList.toggle("sw-dark", isDark(host, system));
  // A replay in a notebook is in a frame, whose element tells it the theme: see drawing/outputs.py.
  const listen = ({ source, data }: MessageEvent) => {
    if (source !== parent || !data?.hostTheme) return;
    host = data.hostTheme;
    apply();
  };
  addEventListener("message", listen, { signal });
  const observer = new MutationObserver(apply);
  for (const element of [document.body, document.documentElement]) observer.observe(element, { attributes: true });
  system.addEventListener("change", apply, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
