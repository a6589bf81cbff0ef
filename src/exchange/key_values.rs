//! The `key=value` pairs on the second line of extended XYZ.

/// Keys are in lower case. A value loses its quotes and brackets, and the commas between its entries.
/// Words with no value are left out, so a plain comment gives none.
pub fn key_values(line: &str) -> Vec<(String, String)> {
    let (mut pairs, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() {
        let key = take_word(&mut rest, true);
        if let Some(after) = rest.strip_prefix('=') {
            rest = after.trim_start();
            pairs.push((key.to_lowercase(), take_word(&mut rest, false)));
        }
    }
    pairs
}

/// Takes the spaces after it too.
fn take_word(rest: &mut &str, is_key: bool) -> String {
    let (mut word, mut letters) = (String::new(), rest.char_indices());
    let (mut quote, mut depth, mut end) = (None, 0, rest.len());
    while let Some((place, letter)) = letters.next() {
        let is_bare = quote.is_none() && depth == 0;
        match letter {
            '\\' if quote.is_some() => word.extend(letters.next().map(|(_, escaped)| escaped)),
            _ if quote == Some(letter) => quote = None,
            '"' if quote.is_none() => quote = Some(letter),
            '\'' if place == 0 => quote = Some(letter),
            '[' | '{' if quote.is_none() && !is_key => depth += 1,
            ']' | '}' if quote.is_none() && depth > 0 => depth -= 1,
            _ if is_bare && (letter.is_whitespace() || (is_key && letter == '=')) => {
                end = place;
                break;
            }
            ',' if quote.is_none() || word.ends_with(|it: char| !it.is_ascii_digit()) => {
                word.push(' ')
            }
            ',' if letters.as_str().starts_with(' ') => {}
            _ => word.push(letter),
        }
    }
    *rest = rest[end..].trim_start();
    word
}
