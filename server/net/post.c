// A broadcast's packets, handed to the kernel in batches. With io_uring a batch is one system call.
// Old kernels lack it and containers forbid it: there, each packet is sent by itself.
#include "server.h"

void post_open(Post *post) {
  post->has_ring = io_uring_queue_init(POST_BATCH, &post->ring, 0) == 0;
}

void post_close(Post *post) {
  if (post->has_ring) io_uring_queue_exit(&post->ring);
  post->has_ring = false;
}

// Returns how many packets the kernel took up. None of them waits for room, so all end at once.
static unsigned send_together(Post *post) {
  for (Sending *sending = post->sendings; sending < post->sendings + post->count; sending++) {
    struct io_uring_sqe *send = io_uring_get_sqe(&post->ring);
    io_uring_prep_send(send, connection_descriptor(sending->connection), sending->packet->data,
                       sending->packet->size, MSG_NOSIGNAL | MSG_DONTWAIT);
    io_uring_sqe_set_data(send, sending);
  }
  int submitted = io_uring_submit(&post->ring);
  unsigned taken = submitted > 0 ? submitted : 0;
  for (unsigned i = 0; i < taken; i++) {
    struct io_uring_cqe *done;
    while (io_uring_wait_cqe(&post->ring, &done) == -EINTR) continue;
    const Sending *sending = io_uring_cqe_get_data(done);
    connection_send_rest(sending->connection, sending->packet, done->res);
    io_uring_cqe_seen(&post->ring, done);
  }
  // What is left in the ring would go out with the next batch.
  if (taken < post->count) post_close(post);
  return taken;
}

void post_flush(Post *post) {
  unsigned taken = post->has_ring && post->count > 1 ? send_together(post) : 0;
  for (unsigned i = 0; i < post->count; i++) {
    if (i >= taken) connection_send(post->sendings[i].connection, post->sendings[i].packet);
    packet_release(post->sendings[i].packet);
  }
  post->count = 0;
}

void post_add(Post *post, Connection *connection, Packet *packet) {
  if (connection->leaving) return;
  post->sendings[post->count++] = (Sending){connection, packet_hold(packet)};
  if (post->count == POST_BATCH) post_flush(post);
}
