//! The figures as a Markdown table of medians, with how many times better ours are.

use std::fmt;

pub const OURS: &str = "Candybar";
pub const INTERPRETER: &str = "java -Xint";

#[derive(Default)]
pub struct Table {
    runners: Vec<String>,
    measures: Vec<String>,
    /// Each with its runner and its measure.
    figures: Vec<(usize, usize, f64)>,
}

fn place(names: &mut Vec<String>, name: &str) -> usize {
    names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.into());
        names.len() - 1
    })
}

impl Table {
    pub fn add(&mut self, runner: &str, measure: &str, figure: f64) {
        self.figures.push((
            place(&mut self.runners, runner),
            place(&mut self.measures, measure),
            figure,
        ));
    }

    fn median(&self, runner: usize, measure: usize) -> Option<f64> {
        let runs = self.figures.iter().filter(|figure| (figure.0, figure.1) == (runner, measure));
        let mut runs: Vec<f64> = runs.map(|figure| figure.2).collect();
        runs.sort_by(f64::total_cmp);
        runs.get(runs.len() / 2).copied()
    }

    /// The best peer's figure and the interpreter's, each divided by ours.
    fn ratios(&self, measure: usize) -> [Option<f64>; 2] {
        [false, true].map(|is_interpreter| {
            let others = (1..self.runners.len())
                .filter(|&at| (self.runners[at] == INTERPRETER) == is_interpreter);
            let best =
                others.filter_map(|runner| self.median(runner, measure)).min_by(f64::total_cmp);
            Some(best? / self.median(0, measure)?)
        })
    }

    fn geometric_means(&self, group: &str) -> [Option<f64>; 2] {
        let members = (0..self.measures.len()).filter(|&at| self.measures[at].starts_with(group));
        let ratios: Vec<_> = members.map(|measure| self.ratios(measure)).collect();
        [0, 1].map(|column| {
            let product: Option<f64> = ratios.iter().map(|ratios| ratios[column]).product();
            product.map(|product| product.powf(1.0 / ratios.len() as f64))
        })
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "| | {} | Best peer ÷ ours | -Xint ÷ ours |", self.runners.join(" | "))?;
        writeln!(f, "{}|", "|---".repeat(self.runners.len() + 3))?;
        let mut row = |label: &str, figures: Vec<Option<f64>>, ratios: [Option<f64>; 2]| {
            let digits = |figure: f64| usize::from(figure < 20.0) + usize::from(figure < 1.0);
            let cell =
                |figure: Option<f64>| figure.map(|figure| format!("{figure:.*}", digits(figure)));
            let cells: Vec<_> = figures
                .into_iter()
                .chain(ratios)
                .map(|figure| cell(figure).unwrap_or_default())
                .collect();
            writeln!(f, "| {label} | {} |", cells.join(" | "))
        };
        for (measure, label) in self.measures.iter().enumerate() {
            let medians = (0..self.runners.len()).map(|runner| self.median(runner, measure));
            row(label, medians.collect(), self.ratios(measure))?;
        }
        ["vm", "gfx"].into_iter().try_for_each(|group| {
            row(
                &format!("{group}, geometric mean"),
                vec![None; self.runners.len()],
                self.geometric_means(group),
            )
        })
    }
}
