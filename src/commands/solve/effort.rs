//! The options of the commands that search, and how they show progress and stop.

use std::num::NonZero;
use std::time::Duration;

use indicatif::ProgressBar;
use lemmus_solver::threads::{Budget, Effort, Report};

use crate::commands::context::parse_count;
use crate::commands::{interrupt, output};

#[derive(clap::Args)]
pub struct EffortArgs {
    /// How long to search each level
    #[arg(long, default_value = "10", value_name = "N", value_parser = parse_seconds)]
    seconds: Duration,
    /// Search each level for this many steps instead, on one core; with a seed, the result repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = parse_count::<NonZero<u64>>)]
    steps: Option<NonZero<u64>>,
    /// Another seed searches in another way
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZero<usize>>)]
    jobs: Option<NonZero<usize>>,
    /// The most memory to use, in megabytes
    #[arg(long, default_value_t = 1024, value_name = "MB", value_parser = clap::value_parser!(u32).range(64..))]
    memory: u32,
}

impl EffortArgs {
    pub fn effort(&self) -> Effort {
        Effort {
            budget: self.steps.map_or(Budget::Time(self.seconds), |steps| Budget::Steps(steps.get())),
            threads: self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get),
            memory: (self.memory as usize).saturating_mul(1 << 20),
            seed: self.seed,
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}

/// A bar that shows on a terminal for as long as it lives.
pub struct SearchProgress(ProgressBar);

impl SearchProgress {
    const TICKS: f64 = 1000.0;

    pub fn new(label: String) -> Self {
        Self(output::bar(Self::TICKS as u64, "{prefix} {bar:30} {msg}").with_prefix(label))
    }

    /// Returns whether the search should go on, which it should not after Ctrl-C.
    pub fn show(&self, report: Report, message: String) -> bool {
        self.0.set_position((report.budget_spent * Self::TICKS) as u64);
        self.0.set_message(message);
        !interrupt::has_come()
    }

    /// Takes the bar away while something is printed.
    pub fn hiding<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
