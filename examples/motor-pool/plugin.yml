name: MotorPool
version: '1.0'
main: motorpool.MotorPool
api-version: '1.21.4'
description: An example of VehicleFramework's API. Only those with a licence may use vehicles.
depend: [VehicleFramework]

commands:
  pool:
    description: Issue, find and age vehicles, or call a truce.
    usage: /pool issue <type> | list | find <id> | locate <id> | release <id> | age <id> | truce
    permission: motorpool.admin
