import { App } from "aws-cdk-lib";
import { defineApp } from "./app.ts";

await defineApp(new App());
