"""A plugin for pytest. A widget of ipywidgets 7 sends nothing unless there is a kernel, so this makes one."""

import zmq
from ipykernel.comm import CommManager
from ipykernel.kernelbase import Kernel
from jupyter_client.session import Session

# The socket is bound to nothing, and so drops all that it is given.
kernel = Kernel.instance(session=Session(), iopub_socket=zmq.Context().socket(zmq.PUB))
kernel.comm_manager = CommManager(kernel=kernel)
kernel.shell = None
