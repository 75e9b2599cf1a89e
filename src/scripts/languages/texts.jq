# Prints the words of a built-in lesson or shelf of presets as C, for xgettext.
def mark($context; $note):
    strings | select(test("[A-Za-z]{2}"))
    | "// Translators: \($note)\nN_IN(\"\($context)\", \(tojson))";

(.. | objects | .names // empty | .[] | mark("name"; "a name with its forms.")),
(.. | objects | (.shelf, .group, .about, .title, .summary, .text, .ask, .choices[]?, .hint, .reveal, .caption)
    | mark("built in"; "from a lesson or a scene. Keep each {placeholder} as it is."))
