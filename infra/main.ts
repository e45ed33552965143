import { App } from "aws-cdk-lib";
import { defineApp } from "./app.ts";

defineApp(new App());
