"""What the shim runs. Python then imports from this folder, and never from the owner's."""

import gc
import sys
import traceback

try:
    gc.disable()  # Modules live as long as the core, so no collection need ever look through them.
    from vehicleframework.hosts.server import main

    gc.freeze()
    gc.enable()
    main()
except Exception:
    # The shim logs a traceback at the level of the line before it.
    sys.exit(f"ERROR The core crashed.\n{traceback.format_exc().rstrip()}")
