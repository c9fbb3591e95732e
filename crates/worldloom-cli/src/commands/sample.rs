//! `worldloom sample`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde_json::{Value as Printed, json};
use worldloom_engine::{Point, Question, Sampler, limits};
use worldloom_pack::read::Field;
use worldloom_pack::{Assets, Code, Diagnostic, Json, Origin, Reader, Severity, SourceFile};

use crate::failure::{Failure, Outcome};
use crate::options::{DialectOptions, EngineOptions, Format};
use crate::output;

/// Evaluate one density, curve, vector provider or position provider
///
/// Prints a JSON array of the values, or "error" where the game would refuse the node.
#[derive(Args)]
pub struct Sample {
    /// A JSON object with `kind`, `node`, and `at` or else `min` and `max`; perhaps `seed`, `exports` and `framework`
    file: PathBuf,
    /// How to print the result. It is JSON either way
    #[arg(long, default_value = "json")]
    format: Format,
    #[command(flatten)]
    dialect: DialectOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

impl Sample {
    pub fn run(self) -> Outcome {
        let name = self.file.display().to_string();
        let bytes =
            std::fs::read(&self.file).map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
        let answer = self.answer(&SourceFile::detached(&name, encoding_rs::UTF_8.decode(&bytes).0));
        output::line(answer.as_ref().unwrap_or(&json!("error")))?;
        answer.map(drop)
    }

    fn answer(&self, file: &Arc<SourceFile>) -> Outcome<Printed> {
        let mut assets = Assets::default();
        assets.release = self.dialect.load_options().release.unwrap_or_default();
        let Some(json) = Json::parse(file, &mut assets.diagnostics) else {
            return Err(Failure::Findings(assets.diagnostics));
        };
        let mut case = Case { file, reader: Reader::new(file, assets.release) };
        for export in json.get("exports").map_or(&[][..], Json::items) {
            case.question(export)?;
        }
        let framework: Vec<_> = case.optional(&json, "framework");
        let (question, seed) = (case.question(&json)?, case.optional(&json, "seed"));

        assets.diagnostics.append(&mut case.reader.diagnostics);
        case.reader.exports.drain(..).for_each(|export| _ = assets.register(export));
        if assets.diagnostics.iter().any(|finding| finding.severity == Severity::Error) {
            return Err(Failure::Findings(assets.diagnostics));
        }
        let (sampler, findings) = Sampler::link(&assets, &framework, &question, seed, self.engine.engine());
        let Some(sampler) = sampler else { return Err(Failure::Findings(findings)) };
        assets.diagnostics.iter().chain(&findings).for_each(output::diagnostic);

        if let Question::Positions(_) = question {
            let [min, max] = ["min", "max"].map(|key| case.point(case.required(&json, key)?));
            let too_many = || format!("the box holds more than {} points", limits::CANDIDATES_PER_CHUNK);
            let points = sampler.positions(min?, max?).ok_or_else(|| case.mistake(&json, too_many()))?;
            return Ok(points.iter().map(|point| printed(point)).collect());
        }
        let input =
            |at| if let Question::Curve(_) = question { Ok([case.number(at)?, 0.0, 0.0]) } else { case.point(at) };
        let points: Vec<_> = case.required(&json, "at")?.items().iter().map(input).collect::<Outcome<_>>()?;
        Ok(sampler.values(&points).into_iter().map(|value| value.map_or(json!("error"), |it| printed(&it))).collect())
    }
}

struct Case<'a> {
    file: &'a Arc<SourceFile>,
    reader: Reader,
}

impl Case<'_> {
    /// Reads the `node` of an object as its `kind` says.
    fn question(&mut self, object: &Json) -> Outcome<Question> {
        let (kind, node) = (self.required(object, "kind")?, self.required(object, "node")?);
        Ok(match kind.as_str() {
            Some("density") => Question::Density(self.reader.read_asset(node)),
            Some("curve") => Question::Curve(self.reader.read_asset(node)),
            Some("vector") => Question::Vector(self.reader.read_asset(node)),
            Some("positions") => Question::Positions(self.reader.read_asset(node)),
            _ => return Err(self.mistake(kind, "`kind` must be `density`, `curve`, `vector` or `positions`".into())),
        })
    }

    fn optional<T: Field + Default>(&mut self, object: &Json, key: &str) -> T {
        object.get(key).and_then(|json| T::read(json, &mut self.reader)).unwrap_or_default()
    }

    fn required<'j>(&self, object: &'j Json, key: &str) -> Outcome<&'j Json> {
        object.get(key).ok_or_else(|| self.mistake(object, format!("`{key}` is missing")))
    }

    fn point(&self, json: &Json) -> Outcome<Point> {
        let [x, y, z] = json.items() else { return Err(self.mistake(json, "expected `[x, y, z]`".into())) };
        Ok([self.number(x)?, self.number(y)?, self.number(z)?])
    }

    /// NaN and the infinities are written as strings.
    fn number(&self, json: &Json) -> Outcome<f64> {
        let number = json.as_f64().or_else(|| json.as_str()?.parse().ok());
        number.ok_or_else(|| self.mistake(json, format!("expected a number, found {}", json.kind())))
    }

    fn mistake(&self, json: &Json, message: String) -> Failure {
        Diagnostic::error(Code::InvalidValue, message).at(Origin::new(self.file, json.span)).into()
    }
}

fn printed(numbers: &[f64]) -> Printed {
    let number = |&number: &f64| match number {
        f64::INFINITY => json!("Infinity"),
        f64::NEG_INFINITY => json!("-Infinity"),
        _ if number.is_nan() => json!("NaN"),
        _ => json!(number),
    };
    if let [only] = numbers { number(only) } else { numbers.iter().map(number).collect() }
}
