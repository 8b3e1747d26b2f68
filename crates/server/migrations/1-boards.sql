-- Both SQLite and PostgreSQL run these files. Never change one that was released: add another.
-- Times are seconds since 1970, and every id is the revision at which its row was made.

-- One row. Each change begins by raising the revision, so changes commit in its order.
CREATE TABLE server (
    revision BIGINT NOT NULL,
    stored BIGINT NOT NULL,
    operator_hash BYTEA
);
INSERT INTO server (revision, stored) VALUES (0, 0);

-- A removed player keeps a row without a name, so that instances and devices learn of it.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    lower_name TEXT NOT NULL,
    -- The revision of the latest new name or removal.
    changed BIGINT NOT NULL,
    removed BIGINT NOT NULL,
    stored BIGINT NOT NULL
);
CREATE INDEX players_by_change ON players (changed);

CREATE TABLE devices (
    key_hash BYTEA PRIMARY KEY,
    player BIGINT NOT NULL
);

CREATE TABLE codes (
    player BIGINT PRIMARY KEY,
    code_hash BYTEA NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

CREATE TABLE seeds (
    player BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    issued BIGINT NOT NULL,
    -- 0, or the fingerprint of the recording that was accepted on it.
    used BIGINT NOT NULL,
    PRIMARY KEY (player, seed)
);
CREATE INDEX seeds_by_age ON seeds (player, used, issued);

CREATE TABLE entries (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules BIGINT NOT NULL,
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    won BIGINT NOT NULL,
    posted BIGINT NOT NULL
);
CREATE INDEX entries_by_player ON entries (player, id);

-- Under the id of the entry or snapshot.
CREATE TABLE files (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    size BIGINT NOT NULL,
    bytes BYTEA NOT NULL
);
CREATE INDEX files_by_player ON files (player);
