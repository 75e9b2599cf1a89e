# Prints the words of a built-in lesson or shelf of presets as C, for xgettext.
def advice:
    (if test("\\{(shot|accuracy)[:}]") then " {shot} and {accuracy} are a verb with what follows it, such as “misses by 7 px”: see the messages in those contexts. Put the subject just before it, in a main clause." else "" end)
    + (if test("\\{") then " A number comes without its unit." else "" end)
    + (if test("[0-9]\\.[0-9]") then " Use your decimal mark, but not inside a placeholder." else "" end);

def mark($context; $note):
    strings | select(test("[A-Za-z]{2}|[0-9]\\.[0-9]"))
    | "// Translators: \($note)\(advice)\nN_IN(\"\($context)\", \(tojson))";

(.. | objects | .names // empty | .[] | mark("name"; "a name with its forms.")),
(.. | objects | (.shelf, .group, .about, .title, .summary, .text, .ask, .choices[]?, .hint, .reveal, .caption)
    | mark("built in"; "from a lesson or a scene. Keep each {placeholder} as it is."))
