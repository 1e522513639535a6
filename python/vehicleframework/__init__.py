"""The core of the VehicleFramework plugin. See docs/architecture.md."""
