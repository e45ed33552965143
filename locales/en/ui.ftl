ui-copy = Copy
ui-copy-copied = Copied

ui-back = Back
# What a screen reader calls a button in a list, such as "Remove: North".
ui-action-on = { $action }: { $name }
# What stands between a label and its value, such as a name and a score.
ui-colon = :

ui-loading = Loading…

ui-time-left = { $time } left
ui-time-up = time is up
