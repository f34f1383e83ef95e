import * as z from 'zod';
import { LIMITS } from '../../model/limits.ts';
import { FAULT_LABELS, FAULTS, type Note } from '../../model/note.ts';
import { roundName } from '../../model/round.ts';
import { findDance } from '../../registration/find-dance.ts';
import { retry, see, step } from '../../text/next-step.ts';
import { edited, lookUp } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { whereNoted } from '../../views/notes.ts';
import { isUpheld, NOTE_STATUS_LABELS } from '../../workflow/note-status.ts';
import { defineAction } from '../action.ts';
import { earlierRoundWarning, roundDanced } from '../corrections/penalties.ts';
import * as inputs from '../inputs.ts';
import { targetEntry } from '../targets.ts';
import { findNote, notesIn, whichNote, withNote } from './find-note.ts';

/** A phone's note may arrive after its round is posted, and still counts. */
export const addNote = defineAction({
  name: 'notes.add',
  label: 'Note a fault',
  roles: ['invigilator', 'chairman', 'scrutineer'],
  undo: 'ignored',
  input: z.object({
    event: inputs.eventRef,
    entry: inputs.entryRef,
    round: inputs.roundRef.optional(),
    dance: inputs.name.optional(),
    fault: z.enum(FAULTS, `this must be ${listed(FAULTS, 'or')}.`),
    detail: inputs.optionalName.optional(),
    /** A phone names its note, so that it can withdraw one that is still waiting to be sent. */
    id: z
      .string()
      .regex(/^n[0-9a-f]{32}$/, 'this must be n and 32 hexadecimal digits.')
      .optional(),
  }),
  apply(competition, { fault, detail, id, ...input }, { actor, now, newId }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    const round = roundDanced(target, input.round);
    if (isRefusal(round)) return round;
    const dance = findDance(event, input.dance, round);
    if (isRefusal(dance)) return dance;
    if (fault === 'other' && !detail)
      return refuse('invalid-input', 'The chairman needs to know what the fault was.', retry('Say what', {}, 'detail'));

    const notes = competition.hall.notes ?? {};
    const twin = notesIn(competition).find(
      (old) =>
        old.status === 'open' &&
        [old.round, old.entryId, old.dance, old.fault, old.detail ?? ''].join('\n') ===
          [round.uid, entry.id, dance, fault, detail ?? ''].join('\n'),
    );
    const taken = twin ?? lookUp(notes, id);
    if (taken) return refuse('already-noted', `That is already note ${taken.serial}.`, see('notes.list'));
    const serials = Object.values(notes).map(({ serial }) => serial);
    if (serials.length >= LIMITS.notes)
      return refuse('too-many-notes', `An edition holds ${LIMITS.notes} notes. Tell the chairman in person.`);

    const note = edited<Note>(
      {
        id: id ?? newId(),
        serial: Math.max(0, ...serials) + 1,
        event: event.key,
        round: round.uid,
        roundName: roundName(event, round, competition.settings.floor.roundNames),
        entryId: entry.id,
        number: round.field[entry.id]?.number ?? 0,
        dance,
        fault,
        time: now,
        by: actor.name,
      },
      { detail: detail || undefined, official: actor.official },
    );
    const withdraw = step('If the number is wrong', 'notes.withdraw', { note: String(note.serial) });
    const where = whereNoted({ ...note, eventName: event.name });
    return {
      ...withNote(competition, note),
      summary: `Note ${note.serial}: ${label}, in the ${where} (${FAULT_LABELS[fault]}).`,
      warnings: input.round === undefined ? earlierRoundWarning(target, round, withdraw) : [],
    };
  },
});

export const withdrawNote = defineAction({
  name: 'notes.withdraw',
  label: 'Withdraw a note',
  roles: ['invigilator', 'chairman', 'scrutineer'],
  undo: 'ignored',
  input: whichNote,
  apply(competition, input, { actor, now }) {
    const target = findNote(competition, input.note);
    if (isRefusal(target)) return target;
    const { note, line, label } = target;
    if (actor.role === 'invigilator' && note.official !== actor.official)
      return refuse('forbidden', `Note ${note.serial} is ${note.by}’s. They or the chairman can withdraw it.`);
    if (note.decision) {
      return refuse(
        'note-decided',
        `The chairman has decided ${label}: ${NOTE_STATUS_LABELS[line.status].toLowerCase()}. That must be taken back first.`,
        ...(actor.role === 'invigilator' ? [] : [step('Take it back', 'notes.reopen', { note: note.serial })]),
      );
    }
    return {
      ...withNote(competition, { ...note, withdrawnTime: note.withdrawnTime ?? now }),
      summary: `Withdrew ${label}.`,
    };
  },
});

export const markTold = defineAction({
  name: 'notes.told',
  label: 'Mark a couple as told',
  roles: ['deckCaptain', 'invigilator', 'chairman', 'scrutineer'],
  undo: 'ignored',
  input: whichNote.extend({
    undo: z.boolean().default(false),
    /** The decision that they were told of, so that a queued request does not stand for a later one. */
    decidedTime: z.number().optional(),
  }),
  apply(competition, { undo, decidedTime, ...input }, { now }) {
    const target = findNote(competition, input.note);
    if (isRefusal(target)) return target;
    const { note, line } = target;
    if (!note.decision || !isUpheld(line.status))
      return refuse('nothing-to-tell', `Note ${note.serial} has no warning, penalty or disqualification that stands.`);
    if (decidedTime !== undefined && decidedTime !== note.decision.time)
      return refuse(
        'decision-changed',
        `The chairman has changed the decision on ${note.number}. Tell them the new one.`,
      );
    const decision = edited(note.decision, { toldTime: undo ? null : (note.decision.toldTime ?? now) });
    return {
      ...withNote(competition, { ...note, decision }),
      summary: `${note.number} ${undo ? 'is still to be told' : 'has been told'} of note ${note.serial}.`,
    };
  },
});
