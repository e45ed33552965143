// Hands one mail to the mail server. Every mail passes through here.
import { createTransport, type NodemailerError, type SendMailOptions, type Transporter } from "nodemailer";
import type { SendResult } from "../notifications/index.ts";
import { perService, type Services } from "../platform/services.ts";
import { addressIdOf } from "./address.ts";
import { htmlOf, type Mail, textOf } from "./layout.ts";
import { stopMail, stopOf } from "./stops.ts";
import { ADDRESS_TAG, fallbackTransport, MAIL_NOT_SENT } from "./transport.ts";

/** A server that hangs must let go of its job well within the worker's minute. */
const TIMEOUTS = { dnsTimeout: 5000, connectionTimeout: 5000, greetingTimeout: 10_000, socketTimeout: 15_000 };

const transportOf = perService(async (services): Promise<Transporter | undefined> => {
  const url = services.settings.mail?.smtpUrl;
  return url
    ? createTransport({ url, ...TIMEOUTS, ...securityFor(new URL(url)) })
    : fallbackTransport(services).open?.();
});

/** A password never crosses a network in the clear. A relay on this machine may have a self-signed certificate. */
export function securityFor({ hostname, password }: URL) {
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return isLocal ? { tls: { rejectUnauthorized: false } } : { requireTLS: password !== "" };
}

export async function sendMail(services: Services, mail: Mail): Promise<SendResult["verdict"]> {
  const { settings, logger } = services;
  const addressId = addressIdOf(mail.address);
  const transport = await transportOf(services);
  if (!settings.mail || !transport || (await stopOf(services, addressId))) return "cancelled";
  const message: SendMailOptions = {
    from: settings.mail.from,
    to: { name: "", address: mail.address },
    subject: `${mail.title} - ${settings.site.name}`,
    text: textOf(mail),
    html: htmlOf(mail),
    headers: headersOf(mail),
    ses: { EmailTags: [{ Name: ADDRESS_TAG, Value: addressId }] },
  };
  try {
    await transport.sendMail(message);
    return "delivered";
  } catch (error) {
    if (isBounce(error as NodemailerError)) {
      await stopMail(services, addressId, "bounce");
      return "gone";
    }
    // A server's answer may quote the address, which no log may hold.
    logger.error(MAIL_NOT_SENT, {}, String(error).replace(/\S+@\S+/g, "[address]"));
    return "try-again";
  }
}

function headersOf({ language, oneClickUrl }: Mail): SendMailOptions["headers"] {
  return {
    "Auto-Submitted": "auto-generated",
    "Content-Language": language,
    ...(oneClickUrl && {
      // Prepared, since some providers overlook the header when it is folded.
      "List-Unsubscribe": { prepared: true, value: `<${oneClickUrl}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
  };
}

/**
 * Whether the server has refused this recipient for good. A server that refuses us, as a sender or as a relay, answers
 * at the same step. Taking that for a bounce would let one wrong setting stop every player's mail.
 */
function isBounce({ command, responseCode = 0, response = "" }: NodemailerError): boolean {
  const isAboutUs = /\b5\.(7\.\d+|1\.[78])\b|\b(relay(ing)?|sender|authenticat\w*)\b/i.test(
    response.replace(/\S+@\S+/g, ""),
  );
  return command === "RCPT TO" && [550, 551, 553].includes(responseCode) && !isAboutUs;
}
