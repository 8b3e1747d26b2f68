-- Which instance has each room. The rooms themselves are in its memory.
CREATE TABLE rooms (
    code_hash BYTEA PRIMARY KEY,
    game TEXT NOT NULL,
    address TEXT NOT NULL,
    password TEXT NOT NULL,
    seen BIGINT NOT NULL
);
