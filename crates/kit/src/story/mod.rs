//! Conversations, quests and stats.
