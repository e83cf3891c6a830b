<?xml version="1.0" encoding="UTF-8"?>
<!-- The embedded Hive. Engine adds the port, the password and what depends on the machine. -->
<configuration>
  <!-- What lasts. Derby's home is the state folder; see StateFileSystem for the warehouse. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:metastore;create=true</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>state:/warehouse</value></property>
  <property><name>hive.metastore.warehouse.external.dir</name><value>state:/warehouse</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.rawstore.impl</name><value>dev.hitcube.engine.DerbyStore</value></property>

  <!-- What does not. -->
  <property><name>hive.exec.scratchdir</name><value>file://${user.dir}/scratch</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${user.dir}/local</value></property>
  <property><name>hive.downloaded.resources.dir</name><value>${user.dir}/resources/${hive.session.id}</value></property>
  <property><name>hive.user.install.directory</name><value>file://${user.dir}/jars</value></property>
  <property><name>hive.querylog.location</name><value>${user.dir}/queries</value></property>
  <property><name>tez.local.cache.root.folder</name><value>${user.dir}</value></property>

  <!-- One user, on loopback. -->
  <property><name>hive.server2.thrift.bind.host</name><value>127.0.0.1</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.server2.webui.port</name><value>0</value></property>
  <property><name>hive.server2.custom.authentication.class</name><value>dev.hitcube.engine.OneTimePassword</value></property>

  <!-- Services that a single user has no need of. -->
  <property><name>hive.llap.hs2.coordinator.enabled</name><value>false</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.materializedview.rewriting</name><value>false</value></property>
  <property><name>hive.materializedview.rewriting.sql</name><value>false</value></property>
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.server2.in.place.progress</name><value>false</value></property>
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.compute.query.using.stats</name><value>false</value></property>
  <property><name>hive.stats.fetch.column.stats</name><value>false</value></property>
  <property><name>hive.query.reexecution.stats.persist.scope</name><value>query</value></property>
  <!-- A failed query would fail again in the same way. Without this one retry, every compile error reads "null". -->
  <property><name>hive.query.reexecution.strategies</name><value>recompile_without_cbo</value></property>
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>

  <!-- Each new thread opens the metastore anew, which costs more than the work that it is given. -->
  <property><name>hive.server2.async.exec.threads</name><value>4</value></property>
  <property><name>hive.load.dynamic.partitions.thread</name><value>1</value></property>
  <property><name>hive.mv.files.thread</name><value>0</value></property>

  <!-- On a local disk, a staging folder that is deleted in the background fails the next query as "Permission denied". -->
  <property><name>hive.async.cleanup.service.thread.count</name><value>0</value></property>

  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>
  <property><name>tez.history.logging.log.level</name><value>NONE</value></property>
  <!-- Hive would hand Tez the 120 of MapReduce, which a query of a dozen stages exceeds. -->
  <property><name>tez.counters.max</name><value>10000</value></property>
  <!-- Tez's pauses are meant for a cluster. -->
  <property><name>tez.dag.status.pollinterval-ms</name><value>5</value></property>
  <property><name>tez.task.get-task.sleep.interval-ms.max</name><value>5</value></property>
  <!-- The pipelined sorter can run out of memory after a spill, as BotIT shows. Every task allocates this buffer whole. -->
  <property><name>tez.runtime.sorter.class</name><value>LEGACY</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>48</value></property>
  <!-- The next task reads the spills from the same disk, so merging them first would only write every row again. -->
  <property><name>tez.runtime.enable.final-merge.in.output</name><value>false</value></property>
  <!-- Two tasks in one JVM share Hive's operators and give wrong counts. The record reader uses the other cores. -->
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>
  <property><name>hive.query.lifetime.hooks</name><value>dev.hitcube.engine.OneJobAtATime</value></property>
  <!-- Vectorised window functions mix up columns on Hive 4.0.1. -->
  <property><name>hive.vectorized.execution.ptf.enabled</name><value>false</value></property>
</configuration>
