//! Why a command ends badly, and with which exit status.

use std::io;
use std::process::ExitCode;

use worldloom_pack::Diagnostic;

use crate::output;

pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit status that shells give a program which Ctrl-C has ended.
pub const INTERRUPTED_STATUS: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// The packs are at fault.
    Findings(Vec<Diagnostic>),
    /// Some other input is, or a file cannot be written. The text names the cause.
    Input(String),
    /// The call is wrong in a way that its parser cannot see.
    Usage(String),
    /// Standard output cannot be written.
    Output(io::Error),
    /// Ctrl-C was pressed, and the command has said where it stopped.
    Interrupted,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Findings(findings) => findings.iter().for_each(output::diagnostic),
            Self::Input(cause) => output::error(cause),
            Self::Usage(cause) => {
                output::error(cause);
                return ExitCode::from(2);
            }
            Self::Interrupted => return ExitCode::from(INTERRUPTED_STATUS),
            // The reader has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => output::error(format!("cannot write the output: {error}")),
        }
        ExitCode::FAILURE
    }
}

impl From<worldloom::Error> for Failure {
    fn from(error: worldloom::Error) -> Self {
        Self::Findings(worldloom::internal::diagnostics(error))
    }
}

impl From<worldloom_save::Error> for Failure {
    fn from(error: worldloom_save::Error) -> Self {
        match error {
            worldloom_save::Error::Config(mistake) => mistake.into(),
            error => Self::Input(error.to_string()),
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(finding: Diagnostic) -> Self {
        Self::Findings(vec![finding])
    }
}
