//! What NumPy, PyTorch and R print around their numbers.

/// Calls that only wrap a list or a number.
const WRAPPERS: [&str; 8] = ["array", "asarray", "tensor", "matrix", "c", "float64", "float32", "int64"];
/// Keyword arguments that follow the numbers and say nothing of their values.
const NOTES: [&str; 5] = ["dtype=", "device=", "grad_fn=", "requires_grad=", "shape="];

pub(super) fn is_wrapper(name: &str) -> bool {
    let unqualified = ["np.", "numpy.", "torch."].iter().find_map(|module| name.strip_prefix(module));
    WRAPPERS.contains(&unqualified.unwrap_or(name))
}

/// The text with keyword arguments and R's labels taken off, and brackets in their place.
pub(super) fn without_labels(text: &str) -> String {
    if let Some(note) = NOTES.iter().filter_map(|note| text.find(note)).min()
        && text.ends_with(')')
        && !text[note..].contains('[')
    {
        return format!("{})", &text[..note]);
    }
    r_vector(text).or_else(|| r_matrix(text)).unwrap_or_else(|| text.to_owned())
}

/// Lines like `[1] 0.45 0.05`, each labelled with the position of its first value.
fn r_vector(text: &str) -> Option<String> {
    let mut values = Vec::new();
    for line in text.lines() {
        let rest = line.trim_start().strip_prefix(&format!("[{}] ", values.len() + 1))?;
        values.extend(Some(rest).filter(|rest| !rest.contains('['))?.split_whitespace());
    }
    Some(format!("[{}]", values.join(";")))
}

/// Lines like `[1,] 0.9 0.1`, under a line of column labels or not.
fn r_matrix(text: &str) -> Option<String> {
    let row = |(index, line): (usize, &str)| {
        let cells = line.trim_start().strip_prefix(&format!("[{},] ", index + 1))?;
        Some(format!("[{}]", cells.split_whitespace().collect::<Vec<_>>().join(";")))
    };
    text.lines().skip(text.starts_with("[,1]").into()).enumerate().map(row).collect()
}
