//! `pack`: builds a game's zips, and hands them over only once each has been unpacked and played.

mod archive;
mod browser;
mod flags;
mod licences;
mod secrets;
mod web;

use super::project::{Built, Project, metadata};
use super::publish::{self, Operator};
use super::{cannot, needs};
use firecrest_assets::read_file;
use firecrest_core::Fault;
use firecrest_host::orders::Examined;
use firecrest_host::{Failure, print};
use firecrest_net::{Address, limits};
use firecrest_shell::store::Output;
use flags::packed;
use secrets::refuse_secrets;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(clap::Args)]
pub struct Pack {
    /// The game's folder
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Makes one of the two zips
    #[arg(long, value_enum)]
    only: Option<Kind>,
    /// Where to put them [default: `dist` in the game's folder]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Uploads them to a server. FIRECREST_TOKEN has its operator's token
    #[arg(long, value_name = "URL")]
    publish: Option<Address>,
    /// The channel that then gives this version [default: `stable`, for a version that is new there]
    #[arg(long, value_parser = publish::channel, requires = "publish")]
    channel: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    Desktop,
    Web,
}

pub fn pack(Pack { folder, only, out, publish, channel }: &Pack) -> Result<(), Failure> {
    let project = Project::find(folder)?;
    let [has_desktop, has_web] = [Kind::Web, Kind::Desktop].map(|other| *only != Some(other));
    let find_browser = || needs::web_target(&project.folder).and_then(|()| needs::browser());
    has_web.then(find_browser).transpose()?;
    let operator = publish.as_ref().map(Operator::of).transpose()?;
    let scratch =
        tempfile::tempdir().map_err(|error| cannot("used", &std::env::temp_dir(), error))?;
    let [site, desktop, elsewhere, icon] =
        ["site", "desktop", "Déjà vu", "icon.png"].map(|name| scratch.path().join(name));

    // For the web alone, any build will do to examine the game with.
    let built = project.build(|cargo| {
        if has_desktop { packed(&project, None, cargo).arg("--release") } else { cargo }
    });
    let built =
        built.map_err(|_| Fault::new("the game does not build", "Correct the errors above."))?;
    let examined = examine(&built.program, &icon)?;
    let Examined { game, files, formats, ticks, hosts } = &examined;
    refuse_secrets(&project, &examined)?;
    if !limits::is_build_name(game) {
        let problem = format!("the game's id, \"{game}\", cannot be the name of a file");
        return Err(Fault::new(problem, "Give `About::new` one such as \"brick-breaker\".").into());
    }
    eprintln!("Checked {} files, and played {ticks} ticks.", files.len());

    let mut zips = Vec::new();
    // Phones join a room that the game hosts through its web build.
    if has_web || *hosts {
        let browser = find_browser()?;
        web::build(&project, &built.program, *formats, &site)?;
        let zip = archive::zip(&site, "")?;
        archive::unzip(&zip, &elsewhere.join("web"))?;
        eprintln!("Playing the web zip in {}.", browser.display());
        browser::play(&browser, &elsewhere.join("web"), &scratch.path().join("browser"))?;
        zips.push(("web".to_owned(), zip));
    }
    if has_desktop {
        let (name, program) =
            (format!("{game}-{}", project.version), format!("{game}{EXE_SUFFIX}"));
        lay_out(&project, &built, &icon, &desktop.join(&name).join(&program))?;
        if let Some((_, web)) = zips.first().filter(|_| *hosts) {
            archive::unzip(web, &desktop.join(&name).join("site"))?;
        }
        let zip = archive::zip(&desktop, &program)?;
        archive::unzip(&zip, &elsewhere)?;
        eprintln!("Playing the desktop zip in another folder.");
        if examine(&elsewhere.join(name).join(program), &icon)?.files != *files {
            let remedy =
                "Move the `content` folder that is beside the built program into the game's own.";
            return Err(Fault::new("the packed game has other content", remedy)
                .in_file(built.program.display())
                .into());
        }
        zips.push((format!("{OS}-{ARCH}"), zip));
    }

    zips.retain(|zip| has_web || zip.0 != "web");
    for (platform, zip) in &zips {
        let file = out
            .clone()
            .unwrap_or(project.folder.join("dist"))
            .join(format!("{game}-{}-{platform}.zip", project.version));
        write(&file, zip)?;
        print(&format!("{:5.1} MB  {}", zip.len() as f64 / 1e6, file.display()))?;
    }
    operator.map_or(Ok(()), |operator| {
        operator.publish([game, &project.version], channel.as_deref(), zips)
    })
}

/// Has the game check and play itself, in the icon's folder, where it finds none of the maker's files.
fn examine(program: &Path, icon: &Path) -> Result<Examined, Fault> {
    let (mut command, folder) = (Command::new(program), icon.with_file_name(""));
    command
        .args(["examine", "--icon"])
        .arg(icon)
        .current_dir(&folder)
        .env("FIRECREST_HOME", folder.join("home"));
    let printed = run(&mut command, "checking and playing the game")?;
    let found = printed
        .lines()
        .rev()
        .find_map(|line| serde_json::from_str(&line[line.rfind("{\"game\"")?..]).ok());
    found.ok_or_else(|| {
        Fault::new("this program is no game", "Its `main` must call `firecrest::run`.")
            .in_file(program.display())
    })
}

/// Writes the program, with the icon and the licences beside it.
fn lay_out(project: &Project, built: &Built, icon: &Path, program: &Path) -> Result<(), Fault> {
    let metadata = metadata(&project.folder, &["--filter-platform", "host-tuple"])?;
    write(program, &read_file(&built.program, 1 << 31)?)?;
    write(&program.with_file_name("icon.png"), &read_file(icon, 1 << 24)?)?;
    write(&program.with_file_name(licences::FILE), licences::text(&metadata, built).as_bytes())
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Fault> {
    Output::create_with_folders(file)?.finish(bytes)
}

/// Gives what a step printed. Its errors go to the terminal.
fn run(command: &mut Command, step: &str) -> Result<String, Fault> {
    let failed = |how: String| {
        Fault::new(format!("{step} failed ({how}), so nothing was packed"), "See above.")
    };
    let output =
        command.stderr(Stdio::inherit()).output().map_err(|error| failed(error.to_string()))?;
    let printed = output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into());
    printed.ok_or_else(|| failed(output.status.to_string()))
}
