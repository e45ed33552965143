// Capacity units by DynamoDB's rules, from the calls as they travel. dynalite's own ConsumedCapacity undercounts.
import { TABLES } from "../../functions/platform/store/tables.ts";
import { sum } from "../figures.ts";
import { itemSize, type SizedItem } from "./item-size.ts";

interface Write {
  PutRequest?: { Item: SizedItem };
  DeleteRequest?: { Key: SizedItem };
}

export interface StoreRequest {
  TableName?: string;
  Item?: SizedItem;
  Key?: SizedItem;
  ConsistentRead?: boolean;
  FilterExpression?: string;
  RequestItems?: Record<string, Write[] | { Keys: SizedItem[]; ConsistentRead?: boolean }>;
}

export interface Units {
  read: number;
  write: number;
}

const KEY_NAMES = Object.values(TABLES).flatMap(({ partitionKey, sortKey }) => [partitionKey.name, sortKey.name]);

const keyOf = (item: SizedItem = {}) => JSON.stringify(KEY_NAMES.map((name) => item[name]));

// Finding nothing is billed too.
const readUnits = (bytes: number, isConsistent = false) =>
  Math.max(1, Math.ceil(bytes / 4096)) / (isConsistent ? 1 : 2);

const writeUnits = (bytes: number) => Math.max(1, Math.ceil(bytes / 1024));

/** Must see every write: a delete or an overwrite is billed by the size of what was there. */
export function createMeter() {
  const sizes = new Map<string, number>();
  const sizeAt = (key?: SizedItem) => sizes.get(keyOf(key)) ?? 0;

  /** A failed condition is billed like the write. */
  function write(key: SizedItem | undefined, size: number, tookPlace: boolean): number {
    const units = writeUnits(Math.max(size, sizeAt(key)));
    if (tookPlace) sizes.set(keyOf(key), size);
    return units;
  }

  function unitsOf(operation: string, request: StoreRequest, isOk: boolean, items: SizedItem[] = []): Units {
    const { Item, Key, ConsistentRead } = request;
    const batches = Object.values(request.RequestItems ?? {});
    switch (operation) {
      case "GetItem":
        return { read: readUnits(sizeAt(Key), ConsistentRead), write: 0 };
      case "Query":
        if (request.FilterExpression) throw new Error("A filter hides items that are billed");
        return { read: readUnits(sum(items.map(sizeAt)), ConsistentRead), write: 0 };
      case "BatchGetItem": {
        const reads = batches.flatMap((batch) =>
          "Keys" in batch ? batch.Keys.map((key) => readUnits(sizeAt(key), batch.ConsistentRead)) : [],
        );
        return { read: sum(reads), write: 0 };
      }
      case "PutItem":
      case "DeleteItem":
        return { read: 0, write: write(Item ?? Key, itemSize(Item), isOk) };
      case "BatchWriteItem": {
        const writes = batches
          .flatMap((batch) => ("Keys" in batch ? [] : batch))
          .map(({ PutRequest: put, DeleteRequest: gone }) => write(put?.Item ?? gone?.Key, itemSize(put?.Item), isOk));
        return { read: 0, write: sum(writes) };
      }
      case "UpdateItem":
        // Only the rate counters, of a few bytes, are updated in place.
        return { read: 0, write: writeUnits(sizeAt(Key)) };
      default:
        throw new Error(`${operation} cannot be metered`);
    }
  }

  /** Storage is billed with 100 bytes more for each item. */
  const storedBytes = () => sum([...sizes.values()].map((size) => size && size + 100));

  return { unitsOf, storedBytes };
}
