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
INSERT INTO "vehicles" VALUES('','0b1d5c2e-7f3a-4c58-9e61-2a4b6c8d0e1f','tank','Işık 戦車 🚂','5f0c3a77-1111-4222-8333-944455566677','alex','Wörld',-0.01,70.25,3.33333333333333314829e-01,-1,0,'{"attitude":[0.6,0.0,0.8,0.0],"fuel":12.5,"damage":{"hull":3.0,"weapons.main_gun":40.0},"owner_name":"Alex","locked":true,"engine":"v8","flipped":["lights"],"flight":{"velocity_ms":[1.0,-2.0,30.5],"throttle":0.75},"crew":{"5f0c3a77-1111-4222-8333-944455566677":"driver"},"name":"Işık 戦車 🚂","skin":"desert","whitelist":{"sam":"Sam","6a1d4b88-1111-4222-8333-944455566677":"Kim"},"ticketed":true,"fires":{"engine":35},"flooding":20.0,"cargo":{"hold":{"0":"paper:AAAA","26":"bukkit:BBBB"}},"mobs":{"harness_1":"7b2e5c99-1111-4222-8333-944455566677"},"towed_by":"8c3f6daa-1111-4222-8333-944455566677","loads":{"main_gun":{"ammunition":"ap_shell","rounds":1}},"hinges":{"body turret":0.5,"head barrel":-0.125},"ticket_id":"old-ticket","java_payload":"{\"id\": \"tank\", \"s\": 12.5}"}');
CREATE INDEX vehicles_by_owner ON vehicles (server, owner, uuid);
CREATE INDEX vehicles_by_owner_name ON vehicles (server, owner_name, uuid);
CREATE INDEX vehicles_by_chunk ON vehicles (server, world, chunk_x, chunk_z);
CREATE TABLE vehicle_notes (
    server VARCHAR(64) NOT NULL,
    id VARCHAR(64) NOT NULL,
    subject VARCHAR(64) NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (server, id)
);
CREATE INDEX vehicle_notes_by_subject ON vehicle_notes (server, subject);
PRAGMA application_id = 1447456889;
