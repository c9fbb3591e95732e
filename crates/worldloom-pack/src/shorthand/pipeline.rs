//! A `Pipeline` whose stages are its `Inputs`, and in which `null` stands for the stage before.

use super::Rewriter;
use crate::{Code, Diagnostic, Json, Value, deeper, limits};

fn inputs(json: &Json) -> &[Json] {
    json.get("Inputs").map_or(&[], Json::items)
}

fn count_nulls(stage: &Json) -> usize {
    inputs(stage).iter().filter(|input| input.value == Value::Null).count()
}

pub fn has_null_stage(pipeline: &Json) -> bool {
    pipeline.get("Pipeline").is_none() && inputs(pipeline).iter().any(|stage| count_nulls(stage) > 0)
}

impl Rewriter<'_> {
    pub(super) fn join_stages(&mut self, pipeline: &mut Json) {
        if pipeline.get("Pipeline").is_some() || inputs(pipeline).len() < 2 {
            return;
        }
        let Some(Json { value: Value::Array(stages), span, .. }) = pipeline.take("Inputs") else { return };
        let message = "stages in a `Pipeline`'s `Inputs` are shorthand for nested nodes".to_owned();
        self.respelled(span, message, "the game takes only the first, and fails on a `null`");
        let Some(result) = stages.into_iter().reduce(|before, stage| self.join(before, stage)) else { return };
        if pipeline.members().len() == 1 {
            pipeline.replace_with(|_| result);
        } else {
            // It keeps its `Skip`, `ExportAs` and comments. Without stages, it gives its first input.
            pipeline.put("Inputs", Json::new(Value::Array(vec![result]), span));
        }
    }

    fn join(&mut self, before: Json, mut stage: Json) -> Json {
        let nulls = count_nulls(&stage);
        if nulls == 0 {
            let warning = Diagnostic::warning(Code::Omission, "this stage is lost, as the next has no `null` input");
            self.reader.report(before.span, warning.help("put `null` among the next stage's `Inputs`"));
            return stage;
        }
        let (values, depth) = measure(&before);
        self.copied = self.copied.saturating_add(values * nulls);
        if self.copied > limits::PIPELINE_VALUES || depth > limits::NESTING {
            let error = Diagnostic::error(Code::Limit, "this pipeline grows past worldloom's limit when it is nested");
            self.reader.report(stage.span, error.help("share a stage with `ExportAs` and `Imported`"));
            return stage;
        }
        let inputs = stage.get_mut("Inputs").map(Json::children_mut).unwrap_or_default();
        inputs.into_iter().filter(|input| input.value == Value::Null).for_each(|input| *input = before.clone());
        stage
    }
}

/// How many values a tree has, and how deep it is.
fn measure(json: &Json) -> (usize, usize) {
    let children = json.items().iter().chain(json.members().iter().map(|member| &member.value));
    let sizes = children.map(|child| deeper(|| measure(child)));
    sizes.fold((1, 1), |(values, depth), child| (values + child.0, depth.max(child.1 + 1)))
}
