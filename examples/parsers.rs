//! Prints the tables of `docs/fuzzing.md`: `cargo run --example parsers`. Give a word to print only the rows that have it.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/parser_loads.rs"]
mod parser_loads;

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use crate::parser_loads::{EXCESSES, LOADS, Reader};
    use heptagon::notation::{brief, grouped};
    use std::hint::black_box;
    use std::time::{Duration, Instant};

    /// An input is read again and again for this long, and the quickest reading counts.
    const PATIENCE: Duration = Duration::from_millis(300);

    /// The sizes of the inputs that are far past a limit, in bytes: just under the limit on a file, and far over it.
    const FAR: [usize; 2] = [19_000_000, 100_000_000];

    fn milliseconds(read: Reader, input: &str, is_valid: bool) -> f64 {
        let (start, mut least) = (Instant::now(), Duration::MAX);
        while start.elapsed() < PATIENCE {
            let before = Instant::now();
            let outcome = read(black_box(input));
            least = least.min(before.elapsed());
            assert_eq!(outcome.is_ok(), is_valid, "{outcome:?}");
        }
        least.as_secs_f64() * 1e3
    }

    fn megabytes(read: Reader, input: &str) -> f64 {
        allocation_counter::measure(|| _ = black_box(read(input))).bytes_max as f64 / 1e6
    }

    fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
        println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
    }

    fn figure(value: f64) -> String {
        brief(value, 2).to_string()
    }

    pub fn growth(word: &str) {
        println!(
            "| Input | Usual count | Time, ms | Time at 10 times, ratio | Memory at 10 times, ratio | Limit | \
             Time at the limit, ms | Memory at the limit, MB | Refusal of one more, ms |\n|{}",
            " --- |".repeat(9)
        );
        for load in LOADS.iter().filter(|load| load.name.contains(word)) {
            let inputs = [load.usual, 10 * load.usual, load.most].map(load.input);
            let times = inputs.each_ref().map(|input| milliseconds(load.read, input, true));
            let memories = inputs.each_ref().map(|input| megabytes(load.read, input));
            let refusal = milliseconds(load.read, &(load.input)(load.most + 1), false);
            let [usual, most] = [load.usual, load.most].map(|count| grouped(count as u64).to_string());
            let of_the_usual = [times[0], times[1] / times[0], memories[1] / memories[0]].map(figure);
            let of_the_most = [times[2], memories[2], refusal].map(figure);
            print_row(load.name, [usual].into_iter().chain(of_the_usual).chain([most]).chain(of_the_most));
        }
    }

    pub fn refusals(word: &str) {
        println!("| Input | Refusal of 19 MB, ms | Refusal of 100 MB, ms |\n| --- | --- | --- |");
        for excess in EXCESSES.iter().filter(|excess| excess.name.contains(word)) {
            print_row(excess.name, FAR.map(|bytes| figure(milliseconds(excess.read, &(excess.input)(bytes), false))));
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    let word = std::env::args().nth(1).unwrap_or_default();
    tables::growth(&word);
    println!();
    tables::refusals(&word);
}

#[cfg(target_arch = "wasm32")]
fn main() {}
