"""What the shim runs. Python then imports from this folder, and never from the owner's.

An owner runs it too, straight from the jar, to gather the files of an offline install.
"""

import gc
import sys
import traceback

if len(sys.argv) > 1:
    from vehicleframework.hosts import offline

    sys.exit(offline.main())

try:
    gc.disable()  # Modules live as long as the core, so no collection need ever look through them.
    from vehicleframework.hosts import memory

    memory.warn_if_short()  # Before the imports that may get the core killed.
    from vehicleframework.hosts.server import main

    gc.freeze()
    gc.enable()
    main()
except Exception:
    # The shim logs a traceback at the level of the line before it.
    sys.exit(f"ERROR The core crashed.\n{traceback.format_exc().rstrip()}")
