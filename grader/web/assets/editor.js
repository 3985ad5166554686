// The code editor. NiceGUI's own sends differences, which go astray when the server changes the
// text at the same moment. This one sends the whole text, and takes one only over what it expects.
import * as CM from "nicegui-codemirror";

const SAVE_MS = 150;

export default {
  template: "<div></div>",
  props: { initial: String, locked: Boolean, unsaved: Boolean, maxLength: Number },
  data: () => ({ online: true }),
  computed: {
    dark() {
      return this.$q.dark.isActive;
    },
    // What is typed while the server is away could not be saved.
    readOnly() {
      return this.locked || !this.online;
    },
  },
  watch: { dark: "restyle", readOnly: "restyle" },
  async mounted() {
    this.look = new CM.Compartment();
    const language = new CM.Compartment();
    this.view = new CM.EditorView({
      parent: this.$el,
      doc: this.initial,
      extensions: [
        CM.basicSetup,
        CM.keymap.of([CM.indentWithTab]),
        CM.EditorView.lineWrapping,
        CM.indentUnit.of("    "),
        CM.EditorView.contentAttributes.of({ "aria-label": "Code" }),
        CM.EditorView.domEventHandlers({ blur: () => this.flush() }),
        CM.EditorView.updateListener.of((update) => update.docChanged && this.changed()),
        CM.EditorState.changeFilter.of(this.fits),
        this.look.of([]),
        language.of([]),
      ],
    });
    this.restyle();
    addEventListener("keydown", this.shortcut, true);
    addEventListener("beforeunload", (event) => {
      const pending = this.pending;
      this.flush();
      if (this.unsaved || (pending && !this.online)) event.preventDefault();
    });
    await this.$nextTick(); // NiceGUI opens its socket once everything is mounted
    socket.on("disconnect", () => (this.online = false));
    socket.on("connect", () => {
      if (!this.online) this.save();
      this.online = true;
    });
    const python = await CM.languages.find(({ name }) => name === "Python").load();
    this.view.dispatch({ effects: language.reconfigure(python) });
  },
  methods: {
    text() {
      return this.view.state.doc.toString().toWellFormed();
    },
    restyle() {
      const theme = this.dark ? CM.themes.githubDark : CM.themes.githubLight;
      const effects = this.look.reconfigure([theme, CM.EditorState.readOnly.of(this.readOnly)]);
      this.view.dispatch({ effects });
    },
    fits({ newDoc }) {
      if (newDoc.length > this.maxLength) this.$q.notify("That is more than the editor can hold.");
      return newDoc.length <= this.maxLength;
    },
    shortcut(event) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.key === "Enter") this.send(event.shiftKey ? "submit" : "run");
      else if (event.key === "s") this.save();
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
    changed() {
      this.pending ||= setTimeout(this.save, SAVE_MS);
    },
    flush() {
      if (this.pending) this.save();
    },
    save() {
      this.send("edit");
    },
    // Every message carries the text as it is now.
    send(what) {
      this.pending = clearTimeout(this.pending);
      this.$emit("message", what, this.text());
    },
    // Replace the text, as one step that can be undone, and keep the cursor where that is possible.
    put(text, what = "edit") {
      const old = this.view.state.doc.toString();
      let from = 0;
      while (from < old.length && old[from] === text[from]) from++;
      let same = 0;
      const most = Math.min(old.length, text.length) - from;
      while (same < most && old.at(-1 - same) === text.at(-1 - same)) same++;
      this.view.dispatch({
        changes: { from, to: old.length - same, insert: text.slice(from, text.length - same) },
        annotations: CM.isolateHistory.of("full"),
      });
      this.send(what);
    },
    follow(expected, text) {
      if (this.text() === expected) this.put(text, "followed");
    },
    goTo(number) {
      const { doc } = this.view.state;
      const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
      this.view.dispatch({ selection: { anchor: line.from, head: line.to }, scrollIntoView: true });
      this.view.focus();
    },
  },
};
