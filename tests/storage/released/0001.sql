CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE vehicles (
    uuid VARCHAR(36) NOT NULL,
    type_id TEXT NOT NULL,
    name TEXT NOT NULL,
    owner VARCHAR(36),
    world VARCHAR(255) NOT NULL,
    x DOUBLE NOT NULL,
    y DOUBLE NOT NULL,
    z DOUBLE NOT NULL,
    chunk_x INTEGER NOT NULL,
    chunk_z INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (uuid)
);
CREATE INDEX vehicles_by_chunk ON vehicles (world, chunk_x, chunk_z);
CREATE INDEX vehicles_by_owner ON vehicles (owner);
INSERT INTO alembic_version VALUES ('0001');
INSERT INTO vehicles VALUES (
    'a', 'jeep', 'Işık 戦車''; --', 'an-owner', 'world', -0.01, 64.0, 16.0, -1, 1,
    '{"attitude":[0.6,0.0,0.8,0.0],"fuel":12.5,"damage":{"hull":3.0},"owner_name":"Alex","locked":true}'
);
PRAGMA application_id = 1447456889;
