import * as ws from 'ws';
import { Rejection } from '../rejection.ts';

/** The SDK's own frame length, in UTF-16 units. */
const CLIENT_FRAME_LENGTH = 16_384;
/** The SDK's Node socket checks each frame with a regular expression, which is slow on long ones. */
const SERVER_FRAME_LENGTH = 32 * 1024;
const REPLACEMENT = '\ufffd';

/** The typings of `ws` leave this out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const WHOLE_TEXT = { fin: true, opcode: 1, mask: false, readOnly: true, rsv1: false };

/** One message as the bytes of its WebSocket frames: encoded once, and ready to be written to any number of clients. */
export type Frames = Buffer;

export function toFrames(message: string): Frames {
  return Buffer.concat(toPieces(message).flatMap((piece) => Sender.frame(Buffer.from(piece), WHOLE_TEXT)));
}

/** The text of each frame: a long message goes as a bare count, and then that many pieces. */
export function toPieces(message: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < message.length; ) {
    let end = start + SERVER_FRAME_LENGTH;
    if ((message.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    pieces.push(message.slice(start, end));
    start = end;
  }
  return pieces.length > 1 ? [String(pieces.length), ...pieces] : pieces;
}

/** A whole message, or the first piece of one that cannot be accepted. */
export interface ReceivedMessage {
  readonly text: string;
  readonly rejection?: Rejection;
}

/** Puts a client's messages back together: a long one comes as a bare count, and then that many pieces. */
export class FrameReader {
  #awaited = 0;
  #pieces: string[] = [];
  #length = 0;
  #rejection: Rejection | undefined;

  /** Gives the message that this frame completes, if any. */
  take(frame: string, longest: number): ReceivedMessage | undefined {
    if (this.#awaited === 0) {
      // A count of 0 is a keep-alive.
      const isCount = /^\d{1,6}$/.test(frame);
      this.#awaited = isCount ? Number(frame) : 1;
      if (isCount) return undefined;
    }
    this.#length += frame.length;
    this.#rejection ??= this.#fault(frame, longest);
    // The rest of a rejected message is counted but not kept. Its first piece says which request to answer.
    if (!this.#rejection) this.#pieces.push(frame);
    else this.#pieces = [this.#pieces[0] ?? frame.slice(0, CLIENT_FRAME_LENGTH)];
    if (--this.#awaited > 0) return undefined;

    const received = { text: this.#pieces.join(''), rejection: this.#rejection };
    this.#pieces = [];
    this.#length = 0;
    this.#rejection = undefined;
    return received;
  }

  #fault(frame: string, longest: number): Rejection | undefined {
    if (this.#length > longest) return new Rejection('too_big', `A message can be at most ${longest} characters.`);
    // A cut through a surrogate pair reaches us as U+FFFD, and what it stood for is lost.
    const previous = this.#pieces.at(-1);
    if (previous !== undefined && (previous.endsWith(REPLACEMENT) || frame.startsWith(REPLACEMENT))) {
      return new Rejection(
        'invalid_request',
        'A character was cut in two on the way. Send the data in smaller writes.',
      );
    }
    return undefined;
  }
}
