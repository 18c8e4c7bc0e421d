/** Choosing what to drill, with all that is due at the head. */

import {
  type Color,
  type DrillChoice,
  type DrillOffer,
  drillOfText,
  type Study,
} from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, create, onClick, onClickWithin, setShown, setText } from "./dom.ts";
import { nameOf, say, sentence, t } from "./language.ts";
import { messageOf } from "./notice.ts";

const TYPED = "typed";

const dialog = byId("drill-dialog", HTMLDialogElement);
const subject = byId("drill-opening", HTMLSelectElement);
const typed = byId("drill-lines", HTMLTextAreaElement);

const checked = (id: string) => byId(id).querySelector<HTMLInputElement>(":checked")?.value;
const color = () => checked("drill-color") as Color;

function check(id: string, value: string): void {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/** It is the same for either colour. */
const valueFor = ({ opening, source = "book" }: DrillChoice) =>
  source === "book" ? (opening ?? "") : `:${typeof source === "string" ? source : "player"}`;

const dueButton = ({ heading }: DrillOffer, index: number) =>
  create(
    "button",
    { type: "button", value: String(index) },
    create("b", { dir: "auto" }, say(heading.title)),
    create("span", { class: "muted" }, say(heading.detail)),
  );

export function setUpDrillDialog(controls: Controls, study: Study): void {
  const chosen = () =>
    study.drills(color()).offers.find(({ choice }) => valueFor(choice) === subject.value);
  const draw = (wanted: string) => {
    const options = study
      .drills(color())
      .offers.map(({ choice, heading }) =>
        create(
          "option",
          { value: valueFor(choice) },
          choice.opening ? nameOf(choice.opening) : say(heading.title),
        ),
      );
    subject.replaceChildren(
      create("option", { value: TYPED }, t("ui-lines-that-i-type")),
      ...options,
    );
    subject.value = wanted;
    if (subject.selectedIndex < 0) subject.value = "";
    const detail = say(chosen()?.heading.detail).replace(/[.。]$/, "");
    setText("drill-detail", detail || t("ui-write-one-line-to-a"));
    setShown({ "drill-lines": subject.value === TYPED });
    setText("drill-fault", "");
  };
  const begin = async (choose: () => DrillChoice | undefined) => {
    try {
      const [choice, margin] = [choose(), Number(checked("drill-margin"))];
      const refusal =
        choice && (await controls.apply({ opening: { drill: { ...choice, margin } } }));
      if (refusal) setText("drill-fault", sentence(refusal));
      else dialog.close();
    } catch (error) {
      setText("drill-fault", sentence(messageOf(error)));
    }
  };

  onClick("drill", () => {
    const [{ due, last }, { side_game, opening }] = [study.drills(), controls.view];
    check("drill-color", last.color);
    check("drill-margin", String(last.margin));
    byId("due").replaceChildren(...due.map((it, at) => create("li", {}, dueButton(it, at))));
    setShown({ "due-list": due.length > 0 });
    draw(side_game?.drill ? valueFor(side_game.drill.choice) : (opening ?? valueFor(last)));
    dialog.showModal();
  });
  dialog.addEventListener("change", ({ target }) => target !== typed && draw(subject.value));
  onClickWithin("due", (index) => begin(() => study.drills().due[Number(index)]?.choice));
  onClick("begin-drill", () =>
    begin(() => (subject.value === TYPED ? drillOfText(typed.value, color()) : chosen()?.choice)),
  );
  controls.watch(({ positions_due }) =>
    setText("due-count", positions_due ? `${positions_due}` : ""),
  );
}

/** Begins a drill in one step, with the margin that was used last. */
export function drillAtOnce(
  controls: Controls,
  source: NonNullable<DrillChoice["source"]>,
  color: Color,
): void {
  controls.change((study) => {
    const drill = { ...study.drills().last, opening: undefined, color, source };
    study.apply({ opening: { drill } });
  });
}
