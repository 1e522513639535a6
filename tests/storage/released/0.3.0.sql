CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE vehicle_leases (
    server VARCHAR(64) NOT NULL,
    holder VARCHAR(64) NOT NULL,
    ends DOUBLE NOT NULL,
    PRIMARY KEY (server)
);
CREATE TABLE vehicle_notes (
    server VARCHAR(64) NOT NULL,
    id VARCHAR(64) NOT NULL,
    subject VARCHAR(64) NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (server, id)
);
INSERT INTO "vehicle_notes" VALUES('','seat:1debd27c-0b93-56ad-a1ad-f38ed7ef6809','seat:1debd27c-0b93-56ad-a1ad-f38ed7ef6809','00000000-0000-4000-8000-000000000001');
INSERT INTO "vehicle_notes" VALUES('','track:944466ab-6135-5757-ada8-4a833c50fc0f','track','{"world/eb1167b3-67a9-4378-bc65-c1e582e2e662.json":"{\"id\": \"eb1167b3-67a9-4378-bc65-c1e582e2e662\", \"world\": \"world\", \"loop\": false, \"samples\": [{\"x\": 20.5, \"y\": 64.0, \"z\": 0.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 0.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 1.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 1.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 2.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 2.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 3.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 3.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 4.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 4.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 5.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 5.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 6.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 6.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 7.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 7.0}, {\"x\": 20.5, \"y\": 64.0, \"z\": 8.5, \"yaw\": 0.0, \"pitch\": 0.0, \"s\": 8.0}], \"segments\": [{\"fromIndex\": 0, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 1, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 2, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 3, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 4, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 5, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 6, \"broken\": false, \"health\": 1.0}, {\"fromIndex\": 7, \"broken\": false, \"health\": 1.0}]}"}');
INSERT INTO "vehicle_notes" VALUES('','f7c1bd87-4da5-4709-9471-3d60c8a70639','ground','{"id":"f7c1bd87-4da5-4709-9471-3d60c8a70639","place":{"world":"world","position":[9.5,64.0,2.5],"yaw":0.0},"stacks":["item:{\"material\":\"rail\",\"tag\":null,\"name\":null,\"lore\":[]}"]}');
INSERT INTO "vehicle_notes" VALUES('','23a7711a-8133-4876-b7eb-dcd9e87a1613','23a7711a-8133-4876-b7eb-dcd9e87a1613','{"uuid":"e443df78-9558-467f-9ba9-1faf7a024204","type_id":"tank","name":"Sherman","owner":null,"world":"","position":[0.0,0.0,0.0],"state":{"attitude":[1.0,0.0,-0.0,0.0],"fuel":1200.0,"damage":{},"full_health":{},"owner_name":"Alex","locked":false,"engine":null,"flipped":[],"flight":null,"drive":null,"crew":{},"left_at":{},"name":null,"skin":null,"whitelist":{},"ticketed":false,"fires":{},"flooding":0.0,"cargo":{},"mobs":{},"towed_by":null,"train":null,"loads":{},"hinges":{},"ticket_id":null,"java_payload":null}}');
INSERT INTO "vehicle_notes" VALUES('','1846d424-c17c-4279-a3c6-612f48268673','1debd27c-0b93-56ad-a1ad-f38ed7ef6809','[{"amount":1,"item":{"material":"minecart","tag":"vehicle:{\"type_id\":\"tank\",\"id\":\"23a7711a-8133-4876-b7eb-dcd9e87a1613\"}","name":"§2Sherman","lore":["§7Physics: §fReal-world derived","§7Mass (kg): §f31600","§7Engine Power (kW): §f275.909","§7Max Speed (km/h): §f40","§7Drive Type: §fTracked","§7Max Reverse Speed (km/h): §f6","§7Turn Rate (°/s): §f24","§7  ArmorFrontMm: §f51 mm at 56°","§7  ArmorSideMm: §f38 mm","§7  ArmorRearMm: §f38 mm at 20°","§7  ArmorTopMm: §f19 mm","§7  ArmorBottomMm: §f13 mm","§7  TurretArmorFrontMm: §f76 mm at 30°","§7  TurretArmorSideMm: §f51 mm","§7  TurretArmorRearMm: §f51 mm","§7  TurretArmorTopMm: §f25 mm"]},"stack":null}]');
CREATE TABLE vehicles (
    server VARCHAR(64) NOT NULL,
    uuid VARCHAR(36) NOT NULL,
    type_id TEXT NOT NULL,
    name TEXT NOT NULL,
    owner VARCHAR(36),
    owner_name VARCHAR(64),
    world VARCHAR(255) NOT NULL,
    x DOUBLE NOT NULL,
    y DOUBLE NOT NULL,
    z DOUBLE NOT NULL,
    chunk_x INTEGER NOT NULL,
    chunk_z INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server, uuid)
);
INSERT INTO "vehicles" VALUES('','00000000-0000-4000-8000-000000000001','jeep','Jeep',NULL,NULL,'world',0.0,64.0,0.0,0,0,'{"attitude":[1.0,0.0,-0.0,0.0],"fuel":50.0,"damage":{},"full_health":{},"owner_name":null,"locked":false,"engine":null,"flipped":[],"flight":null,"drive":null,"crew":{"1debd27c-0b93-56ad-a1ad-f38ed7ef6809":"driver"},"left_at":{},"name":null,"skin":null,"whitelist":{},"ticketed":false,"fires":{},"flooding":0.0,"cargo":{},"mobs":{},"towed_by":null,"train":null,"loads":{},"hinges":{},"ticket_id":null,"java_payload":null}');
CREATE INDEX vehicles_by_owner_name ON vehicles (server, owner_name, uuid);
CREATE INDEX vehicles_by_chunk ON vehicles (server, world, chunk_x, chunk_z);
CREATE INDEX vehicles_by_owner ON vehicles (server, owner, uuid);
CREATE INDEX vehicle_notes_by_subject ON vehicle_notes (server, subject);
PRAGMA application_id = 1447456889;
PRAGMA user_version = 6;
