//! Why a command ends badly, and with which exit status.

use std::io;
use std::process::ExitCode;

use worldloom_pack::Diagnostic;

use crate::output;

pub type Outcome<T = ()> = Result<T, Failure>;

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

impl From<Diagnostic> for Failure {
    fn from(finding: Diagnostic) -> Self {
        Self::Findings(vec![finding])
    }
}
