//! The headset beside a window, in a build that has headsets.

#[cfg(all(feature = "headset", any(target_os = "linux", windows)))]
pub(super) use real::Headset;

/// Whether this build has them.
#[cfg(not(target_family = "wasm"))]
pub(crate) const HAS_HEADSETS: bool =
    cfg!(all(feature = "headset", any(target_os = "linux", windows)));

#[cfg(all(feature = "headset", any(target_os = "linux", windows)))]
mod real {
    use firecrest_headset::{Failure, Visor};
    use firecrest_shell::Shell;

    #[derive(Default)]
    pub struct Headset(Option<Visor>);

    impl Headset {
        pub fn sets_the_pace(&self) -> bool {
            self.0.as_ref().is_some_and(Visor::is_running)
        }

        pub fn begin_frame(&mut self, shell: &mut Shell) {
            if shell.take_headset_wish() && self.0.is_none() {
                let opened = Visor::open(shell.about().title).map(|visor| self.0 = Some(visor));
                self.check(opened, shell);
            }
            self.0
                .take_if(|_| !shell.about().headset)
                .into_iter()
                .for_each(|visor| visor.close(shell));
            let begun = self.0.as_mut().map_or(Ok(()), |visor| visor.begin_frame(shell));
            self.check(begun, shell);
        }

        pub fn end_frame(&mut self, shell: &mut Shell) {
            let ended = self.0.as_mut().map_or(Ok(()), |visor| visor.end_frame(shell));
            self.check(ended, shell);
        }

        fn check(&mut self, result: Result<(), Failure>, shell: &mut Shell) {
            if let Err(cause) = result {
                self.0.take().into_iter().for_each(|visor| visor.close(shell));
                super::play_flat(shell, &cause.to_string());
            }
        }
    }
}

#[cfg(not(all(feature = "headset", any(target_os = "linux", windows))))]
#[derive(Default)]
pub(super) struct Headset(());

#[cfg(not(all(feature = "headset", any(target_os = "linux", windows))))]
impl Headset {
    pub fn sets_the_pace(&self) -> bool {
        false
    }

    pub fn begin_frame(&mut self, shell: &mut firecrest_shell::Shell) {
        if shell.take_headset_wish() {
            play_flat(shell, "this build has no OpenXR");
        }
    }

    pub fn end_frame(&mut self, _: &mut firecrest_shell::Shell) {}
}

fn play_flat(shell: &mut firecrest_shell::Shell, cause: &str) {
    crate::system::Companion::warn(&format!(
        "there is no headset to use, so the game plays flat: {cause}"
    ));
    shell.play_flat(cause);
}
