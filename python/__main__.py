"""What the shim runs. Python then imports from this folder, and never from the owner's."""

import sys
import traceback

try:
    from vehicleframework.hosts.server import main

    main()
except Exception:
    # The shim logs a traceback at the level of the line before it.
    sys.exit(f"ERROR The core crashed.\n{traceback.format_exc().rstrip()}")
