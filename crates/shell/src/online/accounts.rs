//! Who this device is on each server. A key is made for one server, and no other is shown it.

use super::Online;
use super::queue::Waiting;
use crate::screens::Screen;
use crate::state::State;
use firecrest_net::{Address, Player, calls, secret};
use serde::{Deserialize, Serialize};

pub(crate) const RECORD: &str = "online.json";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Account {
    pub server: Address,
    pub key: String,
    /// Once the server has answered.
    pub player: Option<i64>,
    /// As the server has it.
    pub name: String,
    /// Those that no run has begun on.
    pub seeds: Vec<u64>,
    /// The finished runs that are yet to be posted.
    pub waiting: Vec<Waiting>,
    /// The operator's token, or empty.
    pub token: String,
}

impl Account {
    fn new(server: Address, key: String) -> Self {
        let (name, seeds, waiting, token) = Default::default();
        Self { server, key, player: None, name, seeds, waiting, token }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Accounts {
    /// Whether the first one is in use.
    chosen: bool,
    /// The one that was used last comes first.
    pub all: Vec<Account>,
}

impl Accounts {
    pub fn current(&self) -> Option<&Account> {
        self.all.first().filter(|_| self.chosen)
    }

    /// Those on the chosen server, with the current one first.
    pub fn here(&self) -> impl Iterator<Item = &Account> + Clone {
        let server = self.current().map(|current| &current.server);
        self.all.iter().filter(move |account| Some(&account.server) == server)
    }

    /// Makes the first that `is_it` the current one, or else a new one.
    fn choose(&mut self, is_it: impl Fn(&Account) -> bool, new: Account) -> &mut Account {
        let old = self.all.iter().position(is_it).map(|index| self.all.remove(index));
        self.all.insert(0, old.unwrap_or(new));
        self.chosen = true;
        &mut self.all[0]
    }
}

/// What a player can do about their account.
pub(crate) enum Choice {
    /// As typed. An empty one stops using any.
    Server(String),
    /// The one with this key.
    Player(String),
    NewPlayer,
    ShowCode,
    UseCode(String),
    Erase,
}

impl State {
    pub(crate) fn read_accounts(&mut self) {
        self.online.accounts = self.store.read(RECORD);
        self.begin_sync();
    }

    /// Changes them as they are on the disk, where another copy of the program may be at work.
    fn change_accounts<R>(&mut self, change: impl FnOnce(&mut Accounts) -> R) -> Option<R> {
        let changed = |stored: &mut Accounts| Ok((change(stored), stored.clone()));
        let (result, accounts) = self.store.update(RECORD, changed)?;
        self.online.accounts = accounts;
        Some(result)
    }

    /// Gives nothing if it could not be stored, or is gone.
    pub(super) fn change_account<R>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut Account) -> R,
    ) -> Option<R> {
        let before = self.key();
        let result = self.change_accounts(|stored| {
            stored.all.iter_mut().find(|account| account.key == key).map(change)
        });
        if self.key() != before {
            self.start_afresh();
        }
        result?
    }

    fn switch(&mut self, change: impl FnOnce(&mut Accounts)) {
        let before = self.key();
        self.change_accounts(change);
        if self.key() != before {
            self.start_afresh();
        }
    }

    /// Forgets all that was asked as another player.
    fn start_afresh(&mut self) {
        let accounts = std::mem::take(&mut self.online.accounts);
        self.online = Online { accounts, ..Online::default() };
        if let Some(account) = self.online.account().filter(|account| account.player.is_some()) {
            self.settings.name = account.name.clone();
        }
        self.begin_sync();
    }

    pub(crate) fn choose_server(&mut self, server: Address) {
        let new = Account::new(server.clone(), secret::key());
        self.switch(|stored| _ = stored.choose(|account| account.server == server, new));
    }

    pub(crate) fn choose_account(&mut self, choice: Choice) {
        let (own, key) = (self.key(), secret::key());
        let new = self.online.account().map(|own| Account::new(own.server.clone(), key.clone()));
        match (choice, new) {
            (Choice::Server(typed), _) if typed.is_empty() => {
                self.switch(|stored| stored.chosen = false)
            }
            (Choice::Server(typed), _) => match typed.parse() {
                Ok(server) => self.choose_server(server),
                Err(wrong) => self.notices.push_back(self.wording.text(wrong).into()),
            },
            (_, None) => {}
            (Choice::Player(key), Some(new)) => {
                self.switch(|stored| _ = stored.choose(|account| account.key == key, new));
            }
            (Choice::NewPlayer, Some(new)) => {
                if self.online.sync.status == super::Status::Removed {
                    self.forget_account(&own);
                }
                self.settings.name.clear();
                self.switch(|stored| _ = stored.choose(|_| false, new));
            }
            (Choice::ShowCode, _) => self.ask(calls::code().by(&own), |state, made| {
                state.online.code = made.code;
                state.push(Screen::Code);
                Ok(())
            }),
            (Choice::UseCode(code), _) if code.is_empty() => {}
            (Choice::UseCode(code), Some(new)) => {
                self.ask(calls::link(&code).by(&key), |state, player| {
                    state.become_player(new, player);
                    Ok(())
                })
            }
            (Choice::Erase, _) => {
                self.pop();
                self.ask(calls::leave().by(&own), move |state, ()| {
                    state.forget_account(&own);
                    Ok(())
                });
            }
        }
    }

    fn become_player(&mut self, new: Account, Player { id, name }: Player) {
        let news = firecrest_core::phrase("This device now plays as {name}.").with("name", &name);
        self.notices.push_back(self.wording.show(news));
        let server = new.server.clone();
        self.switch(|stored| {
            let known = |account: &Account| account.server == server && account.player == Some(id);
            let account = stored.choose(known, new);
            (account.player, account.name) = (Some(id), name);
        });
    }

    fn forget_account(&mut self, key: &str) {
        let waiting = self.online.account().map(|own| own.waiting.clone()).unwrap_or_default();
        self.switch(|stored| {
            stored.all.retain(|account| account.key != key);
            stored.chosen = false;
        });
        waiting.into_iter().for_each(|run| self.store.remove(&run.file()));
    }
}
