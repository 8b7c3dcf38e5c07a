//! Tells a program's source code from its output.

/// What a line of each language may start with. Python comes last, as Java has `import` too.
const LINE_STARTS: [(&str, &str); 4] = [
    ("C/C++", "#include|using namespace |int main"),
    ("Java", "import java|public class |public static |system.out."),
    ("Pascal", "end.|readln|writeln"),
    ("Python", "import |from sys |def |print(|for i in |n = int(|n=int("),
];

/// A contest program shows its language within this many lines.
const MOST_LINES: usize = 1000;

/// The name of the language of `text`, if it is source code.
pub(crate) fn source_language(text: &str) -> Option<&'static str> {
    let has_line = |starts: &str| {
        text.lines().take(MOST_LINES).map(str::trim_ascii_start).any(|line| {
            starts.split('|').any(|start| {
                line.get(..start.len()).is_some_and(|front| front.eq_ignore_ascii_case(start))
            })
        })
    };
    // A traceback quotes lines of source, but is the output of a run.
    let found = LINE_STARTS.iter().find(|(_, starts)| has_line(starts));
    found.filter(|_| !has_line("traceback (")).map(|&(language, _)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_recognised() {
        for (text, language) in [
            ("// sko\n#include<cstdio>\nint main() {}", "C/C++"),
            ("int main(){puts(\"0\");}", "C/C++"),
            ("import java.util.*;\nclass Main {}", "Java"),
            ("class Main {\n  public static void main(String[] a) {}\n}", "Java"),
            ("program sko;\r\nvar n: longint;\r\nBEGIN\r\n  Read(n);\r\nEND.", "Pascal"),
            ("import sys\nv = sys.stdin.read()", "Python"),
            ("size = int(input())\nfor d in range(size):\n\tprint(d)", "Python"),
        ] {
            assert_eq!(source_language(text), Some(language), "{text}");
        }
    }

    #[test]
    fn output_is_not_source_code() {
        for text in [
            "",
            "-4 -1 1 3 5",
            "begin\nEnter N: 3 4\n5 2 3\nend\nProgram finished",
            "请输入 N：3 4",
            "Traceback (most recent call last):\n  File \"a.py\"\n    n = int(input())\nEOFError",
            "Exception in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:3)",
        ] {
            assert_eq!(source_language(text), None, "{text}");
        }
    }
}
