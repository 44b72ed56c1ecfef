"""Edits in words, for the history."""

from functools import partial

from slotlab.curation.edits import Teach
from slotlab.curation.steps import Step
from slotlab.text import listed

_SENTENCES = {
    "accept": "Accept {slot}",
    "reject": "Reject {slot}",
    "reset": "Take back the verdict on {slot}",
    "rename": "Rename {slot} to {name}",
    "set_kind": "Change the kind of {slot} to {kind}",
    "set_question": "Change the question for {slot} to “{question}”",
    "set_sensitive": "Mark {slot} as {sensitive}",
    "merge": "Merge {slots}",
    "split": "Split {name} off {slot}",
    "add_slot": "Add the slot {name}",
    "teach": "Teach {slot}: {accepted} accepted and {refused} refused",
    "add_values": "Add {values} to {slot}",
    "move_values": "Move {values} from {slot} to {to}",
    "delete_values": "Delete {values} from {slot}",
    "rename_value": "Rename the value {value} of {slot} to {name}",
    "set_synonyms": "Change the synonyms of {value} in {slot}",
    "add_synonyms": "Add the synonyms {synonyms} to {value} in {slot}",
    "remove_synonyms": "Remove the synonyms {synonyms} from {value} in {slot}",
    "keep_relation": "Keep the relation {head} {type} {dependent}",
    "drop_relation": "Drop the relation {head} {type} {dependent}",
    "keep_apart": "Keep apart {slots}",
    "regroup": "Move {slots} to {group}",
    "rename_group": "Rename the group {group} to {name}",
    "rename_intent": "Rename the intent {intent} to {name}",
    "merge_intents": "Merge the intents {intents}",
    "reject_intent": "Reject the intent {intent}",
    "restore_intent": "Restore the intent {intent}",
    "describe_intent": "Change the description or topic of {intent}",
    "add_intent": "Add the intent {name}",
    "split_intent": "Split the intent {name} off {intent}",
    "move_examples": "Move examples to the intent {intent}",
    "remove_examples": "Move examples of intents to the pile",
    "set_intent_detail": "Set the detail of intents to “{detail}”",
    "rename_step": "Rename the step {step} to {name}",
    "reword_step": "Reword the step {step}",
    "merge_steps": "Merge the steps {steps}",
    "reject_step": "Reject the step {step}",
    "restore_step": "Restore the step {step}",
    "set_form_slot": "Put {slot} in the form of {intent}, {need}",
    "remove_form_slot": "Take {slot} out of the form of {intent}",
    "order_form": "Order the form of {intent}: {slots}",
}
INTENT_DETAILS = {
    -3: "Coarsest",
    -2: "Much coarser",
    -1: "Coarser",
    0: "As found",
    1: "Finer",
    2: "Much finer",
    3: "Finest",
}

briefly = partial(listed, most=3)


def describe(step: Step, in_full: bool = False) -> str:
    """One edit, with its slots and intents under the names that they had."""
    edit, join = step.redirected(lambda id: step.anchors[id].name).edit, ", ".join if in_full else briefly
    if isinstance(edit, Teach):
        return _SENTENCES[edit.op].format(
            slot=edit.slot, accepted=len(edit.accepted), refused=len(edit.refused)
        )
    fields = {name: join(value) if isinstance(value, tuple) else value for name, value in edit}
    worded = {
        "group": fields.get("group") or "the top level",
        "detail": INTENT_DETAILS.get(getattr(edit, "detail", 0)),
        "question": fields.get("question") or "",
        "sensitive": "personal data" if fields.get("sensitive") else "not personal",
    }
    need = "required" if fields.get("required") else "optional"
    fields["need"] = f"instead of {fields['instead_of']}" if fields.get("instead_of") else need
    return _SENTENCES[edit.op].format_map(fields | worded)
