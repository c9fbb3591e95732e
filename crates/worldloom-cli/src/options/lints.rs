//! Which findings to look for, and which of them fail a command.

use clap::Args;
use worldloom_pack::{Code, Diagnostic, Severity, nearest};
use worldloom_studio::check::Options;

#[derive(Args)]
#[command(next_help_heading = "Findings")]
pub struct LintOptions {
    /// Leave out the warnings with this code. May be repeated, or a list with commas
    #[arg(long, value_name = "CODE", value_parser = code, value_delimiter = ',')]
    allow: Vec<Code>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Leave out the lints that try props on generated terrain
    #[arg(long)]
    no_sampling: bool,
}

impl LintOptions {
    pub fn options(&self) -> Options {
        Options { sample_seed: (!self.no_sampling).then_some(0), allowed: self.allow.clone(), ..Options::default() }
    }

    pub fn deny(&self, findings: &[Diagnostic]) -> bool {
        let least = if self.deny_warnings { Severity::Warning } else { Severity::Error };
        findings.iter().any(|finding| finding.severity >= least)
    }
}

fn code(text: &str) -> Result<Code, String> {
    let names = || Code::ALL.iter().map(|code| code.as_str());
    Code::ALL.iter().copied().find(|code| code.as_str() == text).ok_or_else(|| match nearest(text, names()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the codes are {}", Vec::from_iter(names()).join(", ")),
    })
}
