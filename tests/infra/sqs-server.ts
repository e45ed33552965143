// Stands in for SQS on loopback. It knows SendMessage alone.
import { createHash, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { listen } from "../support/loopback.ts";

export async function startSqsServer() {
  const messages = [];
  const deadLetters = [];
  const actions = [];
  const server = createServer(async (request, response) => {
    const { QueueUrl, MessageBody, DelaySeconds: delay = 0 } = JSON.parse(await text(request));
    actions.push(request.headers["x-amz-target"].split(".")[1]);
    const answer = (status, body) =>
      response.writeHead(status, { "content-type": "application/x-amz-json-1.0" }).end(JSON.stringify(body));
    const isSend =
      request.headers["x-amz-target"] === "AmazonSQS.SendMessage" && [queueUrl, deadLetterUrl].includes(QueueUrl);
    if (!isSend || !Number.isInteger(delay) || delay < 0 || delay > 900) {
      return answer(400, { __type: "com.amazonaws.sqs#InvalidParameterValue" });
    }
    if (QueueUrl === deadLetterUrl) deadLetters.push(JSON.parse(MessageBody));
    else messages.push({ wakeUp: JSON.parse(MessageBody), delay, visibleAt: Date.now() + delay * 1000 });
    answer(200, { MessageId: randomUUID(), MD5OfMessageBody: createHash("md5").update(MessageBody).digest("hex") });
  });
  const endpoint = await listen(server);
  const queueUrl = `${endpoint}/123456789012/jobs`;
  const deadLetterUrl = `${endpoint}/123456789012/dead-letters`;
  return {
    messages,
    deadLetters,
    /** Of every call, refused ones too. */
    actions,
    env: { AWS_ENDPOINT_URL_SQS: endpoint, HELP_QUEUE_URL: queueUrl, HELP_DEAD_LETTER_URL: deadLetterUrl },
    /** Takes out the wake-ups whose delay is over. */
    receive() {
      const visible = messages.filter(({ visibleAt }) => visibleAt <= Date.now());
      for (const message of visible) messages.splice(messages.indexOf(message), 1);
      return visible.map(({ wakeUp }) => wakeUp);
    },
    close: () => server.close().closeAllConnections(),
  };
}
