package dev.hitcube.engine;

import java.util.List;
import org.apache.hadoop.hive.metastore.ObjectStore;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Partition;

/**
 * The metastore, adding partitions a few at a time: Derby overflows its stack on one statement that adds a thousand.
 * Hive's own {@code metastore.direct.sql.batch.size} is no way out, since 4.0.1 then finds each partition once a batch.
 */
public final class DerbyStore extends ObjectStore {
    private static final int BATCH = 50;

    /** The caller's transaction holds all the batches. */
    @Override
    public boolean addPartitions(String catalog, String database, String table, List<Partition> partitions)
            throws InvalidObjectException, MetaException {
        for (int from = 0; from < partitions.size(); from += BATCH) {
            List<Partition> batch = partitions.subList(from, Math.min(partitions.size(), from + BATCH));
            if (!super.addPartitions(catalog, database, table, batch)) {
                return false;
            }
        }
        return true;
    }
}
