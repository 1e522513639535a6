# Every message that the plugin shows. A key that you leave out keeps its built-in text.

# Said by the jar itself, while the core cannot answer.
shim:
  installing: "§eVehicleFramework is installing its Python packages. This takes a minute, once."
  starting: "§eVehicleFramework is starting."
  restarting: "§eVehicleFramework's core stopped, and is restarting. Vehicles hold still until it is back."
  no-python: "§cVehicleFramework needs Python 3.11 or newer: {detail}. Install it, or set `python` in config.yml, then restart the server."
  install-failed: "§cVehicleFramework could not install its Python packages, and will try again: {detail}"
  halted: "§cVehicleFramework is disabled: {detail}"
  busy: "§cVehicles are not responding. Try again in a moment."
