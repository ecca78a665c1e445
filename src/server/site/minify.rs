//! A minimal minifier for JavaScript and CSS. The build script includes this file too.

/// Removes indentation, blank lines and whole-line comments. A full minifier would save little more
/// once the text is compressed, and would add minutes to the build.
pub fn minify(source: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || line.starts_with("/*");
        let after = line.split_once("*/").map(|(_, after)| after);
        is_in_comment = is_comment && after.is_none();
        if is_comment {
            after.is_some_and(|after| !after.is_empty())
        } else {
            !line.is_empty() && !line.starts_with("//")
        }
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
#[test]
fn only_lines_with_no_code_are_dropped() {
    let source = "// Why.\n/**\n * @param a\n */\n  /** @type {A} */ (a).b = '//';\n\n/* Why. */\n* { --blank: ; }";
    assert_eq!(minify(source), "/** @type {A} */ (a).b = '//';\n* { --blank: ; }\n");
}
