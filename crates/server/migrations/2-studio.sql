CREATE TABLE snapshots (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules BIGINT NOT NULL,
    label TEXT NOT NULL,
    ticks BIGINT NOT NULL,
    score BIGINT NOT NULL,
    captured BIGINT NOT NULL
);
CREATE INDEX snapshots_by_player ON snapshots (player, id);

CREATE TABLE traces (
    id TEXT PRIMARY KEY,
    ends BIGINT NOT NULL
);

-- One row holds the lines of one request.
CREATE TABLE trace_lines (
    trace TEXT NOT NULL,
    revision BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (trace, revision)
);
