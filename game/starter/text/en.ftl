# Fluent messages, laid over the built-in English. Another file here, such as de.ftl, adds a language.
notes-title = My notes
notes-count = { $members ->
        [one] One member so far.
       *[other] { $members } members so far.
    }
