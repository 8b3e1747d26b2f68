//! What must not be packed: players' stored data, and the operator's token.

use crate::tools::project::Project;
use crate::tools::publish;
use firecrest_core::Fault;
use firecrest_host::orders::Examined;
use firecrest_net::secret::{KEY_LETTERS, TOKEN_FILE};
use firecrest_shell::store;

pub fn refuse_secrets(
    project: &Project,
    Examined { game, files, .. }: &Examined,
) -> Result<(), Fault> {
    let kept = |program| {
        std::fs::read_to_string(firecrest_host::home(program).ok()?.join(TOKEN_FILE)).ok()
    };
    let tokens =
        [std::env::var(publish::TOKEN_VARIABLE).ok(), kept(game.as_str()), kept("firecrest")];
    let tokens = tokens
        .iter()
        .flatten()
        .map(|token| token.trim())
        .filter(|token| token.len() >= KEY_LETTERS);
    Fault::all(files.iter().map(|file| project.folder.join("content").join(file)).filter_map(
        |path| {
            let text = std::fs::read_to_string(&path).ok()?;
            let what = match () {
                () if store::is_record(&text) => "is a player's stored data",
                () if tokens.clone().any(|token| text.contains(token)) => {
                    "has the operator's token"
                }
                () => return None,
            };
            Some(
                Fault::new(
                    format!("this {what}, which every player would get"),
                    "Move it out of the content.",
                )
                .in_file(path.display()),
            )
        },
    ))
}
