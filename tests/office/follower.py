"""Repeats a play script in an office program, to be compared with what our player shows."""


class Follower:
    """A workbook that can `type`, `clear`, `reopen` and give its `texts`."""

    def follow(self, steps):
        """Repeats the `steps` of `play --json`, and demands the same text at every `show`."""
        for number, entry in enumerate(steps):
            verb, _, rest = entry["step"].partition(" ")
            if entry.get("accepted") is False:
                continue
            if verb in ("type", "paste"):
                end = rest.index(" ", rest.index("'!") if rest.startswith("'") else 0)
                self.type(rest[:end], rest[end + 1 :])
            elif verb == "clear":
                self.clear(rest)
            elif verb == "reopen":
                self.reopen()
            else:
                assert verb == "show", f"cannot repeat `{entry['step']}`"
                ours = [cell["text"] for cell in entry["cells"]]
                assert self.texts(rest) == ours, f"step {number}: {entry['step']}"
