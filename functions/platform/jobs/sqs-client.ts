// A dynamic import of the package itself would bundle every command of SQS.
export { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
