// A check question at the end of a lesson. It can be answered again, and every confirmed answer is saved.
import { Channel } from "../core/channel.js";
import { el, setText } from "../core/dom.js";
import { addProgress, progress } from "./progress.js";
import { questionForm } from "./quiz-question.js";

export function create(name) {
  const isOwn = ([id]) => id.startsWith(`lesson/${name}/`);
  const more = () => ({ attempts: Object.fromEntries(Object.entries(progress().record.attempts).filter(isOwn)) });
  const channel = new Channel({ service: "check", name, place: { read: () => ({}), write() {} }, show, more });
  const warning = el("p.ml-warning", { role: "alert" });
  const node = el("div.ml-card.ml-check.ml-stack", { "data-check": name, "aria-busy": true }, warning);
  let form;

  function show(reply) {
    node.removeAttribute("aria-busy");
    if (!reply) return setText(warning, Object.values(channel.refused).join(" "));
    if (!form) {
      form = questionForm(channel, reply.question);
      node.prepend(form.node);
    }
    form.update(reply.question);
    if (!reply.question.feedback) return;
    addProgress({ attempts: reply.marked });
    setText(warning, progress().problem);
    form.feedback.focus();
  }

  return { node, remove: () => channel.close() };
}
