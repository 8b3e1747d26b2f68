//! Choosing where stairs and bridges go.

use super::Mask;
use super::regions::Groups;
use firecrest_core::IVec2;

/// Adds to the chosen sites all others that join ground which would stay apart without
/// them. `ends` gives the cells on both sides of a site.
pub(super) fn complete(
    mut chosen: Vec<IVec2>,
    sites: &Mask,
    walkable: &Mask,
    ends: impl Fn(IVec2) -> [IVec2; 2],
) -> Vec<IVec2> {
    let regions = walkable.regions();
    let mut groups = Groups::new(regions.count());
    let mut joins = |site| match ends(site).map(|end| regions.at(end)) {
        [Some(a), Some(b)] => groups.join(a, b),
        _ => false,
    };
    chosen.iter().for_each(|&site| _ = joins(site));
    chosen.extend(sites.cells().filter(|&site| joins(site)));
    chosen
}
