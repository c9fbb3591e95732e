//! Tells which release of the game some packs are for, if the user does not say.

mod signs;
mod version;

use std::sync::Arc;

use signs::Sign;
use version::Claim;

use crate::pack::Manifest;
use crate::{Assets, LoadOptions, Pack, Release};

/// Packs as they read under the release that was chosen for them.
#[derive(Clone)]
pub struct Detected {
    pub assets: Arc<Assets>,
    /// A sentence on the choice. Nothing if the user made it.
    pub reason: Option<String>,
}

/// What the manifest of one pack says.
pub(crate) struct Declared {
    claim: Claim,
    text: String,
    pack: String,
}

impl Declared {
    /// The manifest that asks for the newest release, with the highest that any allows.
    pub fn by(packs: &[Pack]) -> Option<Self> {
        let declared = packs.iter().filter_map(|pack| {
            let text = Manifest::of(pack)?.server_version()?.to_owned();
            Some(Self { claim: Claim::parse(&text)?, text, pack: pack.id().unwrap_or_else(|| pack.name().to_owned()) })
        });
        let highest = declared.clone().map(|declared| declared.claim.highest).max()?;
        let newest = declared.max_by_key(|declared| declared.claim.lowest)?;
        Some(Self { claim: Claim { highest, ..newest.claim }, ..newest })
    }

    pub fn release(&self) -> Release {
        self.claim.lowest
    }
}

impl Assets {
    /// Settles the release for one world structure, or for all. Until then it rests on the manifests alone.
    pub fn detect(self: &Arc<Self>, world: Option<&str>) -> Detected {
        if self.options.release.is_some() {
            return Detected { assets: self.clone(), reason: None };
        }
        let (release, why) = self.wanted_release(world);
        let reason = format!("matching {release}, as {why}");
        let assets = if release == self.release { self.clone() } else { Arc::new(self.read_again(release)) };
        Detected { assets, reason: Some(reason) }
    }

    fn wanted_release(&self, world: Option<&str>) -> (Release, String) {
        let declared = Declared::by(&self.packs);
        let (lowest, highest) =
            declared.as_ref().map_or((Release::OLDEST, Release::NEWEST), |it| (it.claim.lowest, it.claim.highest));
        // Most packs show nothing of a later release anywhere, and need no second look.
        let sign = (lowest < highest && self.has_later_parts).then(|| self.read_again(Release::NEWEST).sign(world));
        match (sign.flatten().filter(|sign| lowest < sign.release && sign.release <= highest), declared) {
            (Some(Sign { release, what, origin }), _) => {
                let doubt = if release == Release::Update6 { " and nothing that needs Update 7" } else { "" };
                (release, format!("`{}` has {what}{doubt}", origin.file.shown_path))
            }
            (None, Some(Declared { claim, text, pack })) => {
                let beyond = if claim.is_beyond_known { ", which is newer than any that worldloom knows" } else { "" };
                (lowest, format!("the manifest of `{pack}` has the `ServerVersion` `{text}`{beyond}"))
            }
            (None, None) => (lowest, "no manifest names a release and no node needs a later one".to_owned()),
        }
    }

    fn read_again(&self, release: Release) -> Self {
        let assets = Self::load(self.packs.clone(), &LoadOptions { release: Some(release), ..self.options });
        Self { options: self.options, ..assets }
    }
}
