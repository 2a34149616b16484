//! The command given to `--wrap`, split into words without a shell.

#[derive(Clone)]
pub struct Wrapper(pub Vec<String>);

/// Quotation marks keep words together. A backslash is itself, as in a Windows path, unless it is
/// before a space or a quotation mark on a system where that is an escape.
pub fn parse(line: &str) -> Result<Wrapper, &'static str> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let may_escape = cfg!(unix) && c == '\\' && open_quote != Some('\'');
        if let Some(escaped) = characters.next_if(|next| may_escape && " \"'".contains(*next)) {
            word.get_or_insert_default().push(escaped);
        } else if open_quote == Some(c) {
            open_quote = None;
        } else if open_quote.is_none() && (c == '"' || c == '\'') {
            open_quote = Some(c);
            word.get_or_insert_default();
        } else if open_quote.is_none() && c.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(c);
        }
    }
    words.extend(word);
    if open_quote.is_some() { Err("a quotation mark is not closed") } else { Ok(Wrapper(words)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrapper_keeps_its_backslashes_and_its_quoted_spaces() {
        let Wrapper(words) =
            parse(r#"C:\tools\box.exe  "\\host\my files" --dir='{dir}' """#).unwrap();
        assert_eq!(words, [r"C:\tools\box.exe", r"\\host\my files", "--dir={dir}", ""]);
        assert!(parse("box 'open").is_err());
    }
}
